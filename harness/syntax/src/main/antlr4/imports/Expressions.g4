parser grammar Expressions;

expression
    : conjunction ('OR' conjunction)*
    ;

conjunction
    : negation ('AND' negation)*
    ;

negation
    : not* predicate
    ;

not
    : 'NOT'
    | '!'
    ;

predicate
    : value                                                                         # valuePredicate
    | 'EXISTS' '(' query ')'                                                        # exists
    | predicate not? 'LIKE' quantifier=('ANY' | 'ALL') '(' expressions ')'          # quantifiedLike
    | predicate not? operator=('LIKE' | 'RLIKE' | 'REGEXP') value                   # like
    | predicate not? 'BETWEEN' lower=value 'AND' upper=value                        # between
    | predicate not? 'IN' '(' (query | expressions) ')'                             # in
    | predicate operator=('=' | '==' | '<>' | '!=' | '<' | '<=' | '>' | '>=')
        quantifier=('ANY' | 'SOME' | 'ALL') '(' query ')'                           # quantifiedComparison
    | predicate operator=('<' | '<=' | '>' | '>=') value                            # inequality
    | left=predicate operator=('=' | '==' | '<=>' | '<>' | '!=') right=predicate    # equality
    | left=predicate 'IS' not? 'DISTINCT' 'FROM' right=predicate                    # distinctFrom
    | predicate 'IS' not? test=('NULL' | 'TRUE' | 'FALSE' | 'UNKNOWN')
        (operator=('^' | '*' | '/' | '%' | 'DIV' | '+' | '-' | '||' | '&' | '|') value)?  # isTest
    ;

value
    : primary                                                      # primaryValue
    | operator=('+' | '-' | '~') value                             # unary
    | left=value operator='^' right=value                          # binary
    | left=value operator=('*' | '/' | '%' | 'DIV') right=value    # binary
    | left=value operator=('+' | '-') right=value                  # binary
    | left=value operator='||' right=value                         # binary
    | left=value operator='&' right=value                          # binary
    | left=value operator='|' right=value                          # binary
    ;

primary
    : interval                                                                                  # intervalValue
    | literal                                                                                   # literalValue
    | '?'                                                                                       # parameter
    | 'CASE' operand=expression? whenClause+ ('ELSE' otherwise=expression)? 'END'               # caseOf
    | 'CAST' '(' expression 'AS' dataType ('FORMAT' format=STRING)? ')'                         # cast
    | 'EXTRACT' '(' timeField 'FROM' expression ')'                                             # extract
    | 'FLOOR' '(' expression ('TO' timeField)? ')'                                              # floor
    | 'TRIM' '(' side=('LEADING' | 'TRAILING' | 'BOTH')? characters=expression? 'FROM' text=expression ')' # trim
    | call                                                                                      # callValue
    | name=('CURRENT_DATE' | 'CURRENT_TIMESTAMP')                                               # currentTime
    | identifier                                                                                # name
    | '(' query ')'                                                                             # scalarSubquery
    | '(' expressions ')'                                                                       # parenthesized
    | primary '[' expression ']'                                                                # subscript
    | primary '.' identifier                                                                    # field
    ;

expressions
    : expression (',' expression)*
    ;

whenClause
    : 'WHEN' condition=expression 'THEN' result=expression
    ;

call
    : functionName '(' quantifier=('DISTINCT' | 'ALL')? (argument (',' argument)*)? nullTreatment? ')'
        ('WITHIN' 'GROUP' '(' orderBy ')')?
        nullTreatment?? (over='OVER' window)?
    ;

argument
    : star
    | expression
    ;

star
    : (identifier '.')* '*'
    ;

functionName
    : keyword=('IF' | 'ARRAY' | 'MAP' | 'BIGINT' | 'BINARY' | 'BOOLEAN' | 'CURRENT_DATE' | 'CURRENT_TIMESTAMP' | 'DATE'
        | 'DOUBLE' | 'FLOAT' | 'GROUPING' | 'INT' | 'SMALLINT' | 'TIMESTAMP')
    | sparkKeyword=('LEFT' | 'RIGHT')
    | (database=identifier '.')? name=identifier
    ;

nullTreatment
    : ('IGNORE' | 'RESPECT') 'NULLS'
    ;

window
    : identifier
    | '(' identifier? partitioning? frame? ')'
    ;

partitioning
    : 'PARTITION' 'BY' expressions orderBy?
    | orderBy
    | distributeBy sortBy?
    | sortBy
    | clusterBy
    ;

frame
    : unit=('ROWS' | 'RANGE') (first=frameBound | 'BETWEEN' first=frameBound 'AND' last=frameBound)
    ;

frameBound
    : 'CURRENT' 'ROW'
    | ('UNBOUNDED' | INTEGER_VALUE) direction=('PRECEDING' | 'FOLLOWING')
    ;

literal
    : 'NULL'                                                                   # nullLiteral
    | ('TRUE' | 'FALSE')                                                       # booleanLiteral
    | (INTEGER_VALUE | SIZED_INTEGER | FRACTION | SIZED_FRACTION)              # numberLiteral
    | string                                                                   # stringLiteral
    | (CHARSET | UNDERSCORED) HEX_VALUE                                        # charsetLiteral
    | type=('DATE' | 'TIMESTAMP' | 'TIMESTAMPLOCALTZ') STRING                  # typedLiteral
    ;

string
    : STRING+
    ;

// Without INTERVAL, `1 day` is still an interval and not a number with an alias.
interval
    : 'INTERVAL'? amount=(STRING | INTEGER_VALUE | FRACTION) intervalUnit
    | 'INTERVAL' '(' expression ')' intervalUnit
    | '(' amount=(STRING | INTEGER_VALUE | FRACTION) ')' intervalUnit
    ;

intervalUnit
    : first=('YEAR' | 'YEARS') 'TO' last=('MONTH' | 'MONTHS')
    | first=('DAY' | 'DAYS') 'TO' last=('SECOND' | 'SECONDS')
    | first=('YEAR' | 'YEARS' | 'MONTH' | 'MONTHS' | 'DAY' | 'DAYS' | 'HOUR' | 'HOURS' | 'MINUTE' | 'MINUTES'
        | 'SECOND' | 'SECONDS')
    ;

timeField
    : 'YEAR' | 'YEARS' | 'QUARTER' | 'MONTH' | 'MONTHS' | 'WEEK' | 'WEEKS' | 'DAY' | 'DAYS' | 'DAYOFWEEK' | 'HOUR'
    | 'HOURS' | 'MINUTE' | 'MINUTES' | 'SECOND' | 'SECONDS'
    ;
