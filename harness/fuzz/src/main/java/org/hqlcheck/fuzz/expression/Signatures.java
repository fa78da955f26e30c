package org.hqlcheck.fuzz.expression;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The casts, operators and functions that every Hive line has. A row gives the kind of the result and a template. In
 * a template, {@code <a,b>} stands for either, and {@code T} for each primitive family, the same throughout the row.
 */
final class Signatures {
    private static final String CASTS = """
            boolean   CAST({<boolean,number,string,numeral,timestamp>} AS boolean)
            tinyint   CAST({<boolean,number,text,numeral,timestamp>} AS tinyint)
            smallint  CAST({<boolean,number,text,numeral,timestamp>} AS smallint)
            int       CAST({<boolean,number,text,numeral,time>} AS int)
            bigint    CAST({<boolean,number,text,numeral,timestamp>} AS bigint)
            float     CAST({<boolean,number,text,numeral,timestamp>} AS float)
            double    CAST({<boolean,number,text,numeral,timestamp>} AS double)
            decimal   CAST({<boolean,number,number,text,numeral,timestamp>} AS decimal<,(5;2),(38;10)>)
            string    CAST({<any,number,time,months,duration>} AS string)
            char      CAST({any} AS char(<3,25>))
            varchar   CAST({any} AS varchar(<3,25>))
            binary    CAST({<text,binary>} AS binary)
            date      CAST({<text,moment,time>} AS date)
            timestamp CAST({<text,moment,time,number>} AS timestamp)
            """;

    private static final String OPERATORS = """
            number    {number} <+,-,*,/,%> {<number,number,number,numeral>}
            integral  {integral} <+,-,*,%,DIV,&,|,^> {integral}
            decimal   {decimal} <+,-,*,/,%> {<decimal,integral>}
            number    <-,+> {number}
            integral  ~ {integral}
            boolean   {T} <=,!=,LT,LT=,GT,GT=,LT=GT> {T}
            boolean   {number} <=,!=,LT,GT=,LT=GT> {<number,number,numeral>}
            boolean   {text} <=,!=,LT,GT=,LT=GT> {text}
            boolean   {time} <=,!=,LT,GT=> {<time,moment>}
            boolean   {T} <,NOT >BETWEEN {T} AND {T}
            boolean   {number} BETWEEN {number} AND {number}
            boolean   {T} <,NOT >IN ({T}, {T})
            boolean   {number} IN ({number}, {number})
            boolean   {text} IN ({text}, {text})
            boolean   {any} IS <,NOT >NULL
            boolean   {boolean} <AND,OR> {boolean}
            boolean   NOT {boolean}
            boolean   {text} <,NOT >LIKE {string}
            boolean   {text} RLIKE {regex}
            string    {string} || {text}
            date      {date} <+,-> {months}
            timestamp {timestamp} <+,-> {months}
            timestamp {time} <+,-> {duration}
            duration  {time} - {time}
            duration  {duration} <+,-> {duration}
            months    {months} <+,-> {months}
            """;

    private static final String CONDITIONALS = """
            T         if({boolean}, {T}, {T})
            number    if({boolean}, {number}, {number})
            text      if({boolean}, {text}, {text})
            string    if({boolean}, {string}, {<number,time>})
            T         coalesce({T}, {T}, {T})
            number    coalesce({number}, {number})
            text      coalesce({text}, {text})
            T         nvl({T}, {T})
            string    nvl({<number,time>}, {string})
            T         nullif({T}, {T})
            T         CASE WHEN {boolean} THEN {T} <,ELSE {T} >END
            number    CASE WHEN {boolean} THEN {number} ELSE {number} END
            string    CASE {T} WHEN {T} THEN {string} ELSE {string} END
            T         <greatest,least>({T}, {T})
            number    <greatest,least>({number}, {number}, {number})
            """;

    private static final String NUMBERS = """
            number    abs({number})
            number    <round,bround>({number}<,; {places}>)
            number    <floor,ceil>({number})
            number    sign({number})
            number    pmod({number}, {number})
            double    <sqrt,cbrt,exp,ln,log2,log10>({number})
            double    <sin,cos,tan,asin,acos,atan,degrees,radians>({number})
            double    <pow,log>({number}, {number})
            bigint    factorial({count})
            integral  <shiftleft,shiftright,shiftrightunsigned>({integral}, {count})
            string    bin({integral})
            string    conv({<numeral,integral>}, {radix}, {radix})
            string    format_number({number}, {places})
            int       hash({any}<,; {any}>)
            """;

    private static final String STRINGS = """
            int       <length,character_length,octet_length>({<text,binary>})
            string    substr({<text,any>}, {count}<,; {count}>)
            string    substring_index({text}, {string}, {count})
            text      concat({<text,any>}, {text})
            string    concat_ws({string}, {<text,array>}, {text})
            text      <lower,upper>({text})
            string    <trim,ltrim,rtrim,initcap,reverse,soundex>({text})
            string    <lpad,rpad>({<text,integral>}, {count}, {text})
            string    repeat({text}, {count})
            string    space({count})
            int       instr({text}, {text})
            int       locate({text}, {text}<,; {count}>)
            int       find_in_set({text}, {text})
            int       field({string}, {string}, {string})
            int       levenshtein({text}, {text})
            int       ascii({text})
            string    chr({integral})
            string    elt({count}, {text}, {text})
            string    replace({text}, {string}, {string})
            string    translate({text}, {text}, {text})
            string    regexp_replace({text}, {regex}, {string})
            string    regexp_extract({text}, {regex}, <0,1>)
            string    get_json_object({json}, {path})
            string    parse_url({url}, {part})
            string    parse_url({url}, 'QUERY', {string})
            string    hex({<integral,string,binary>})
            binary    unhex({<string,numeral>})
            string    base64({binary})
            binary    unbase64({string})
            binary    encode({text}, {charset})
            string    decode({binary}, {charset})
            string    <md5,sha1>({<text,binary>})
            string    sha2({<text,binary>}, <224,256,512,1>)
            bigint    crc32({<text,binary>})
            """;

    private static final String DATES = """
            int       <year,quarter,month,day,weekofyear>({<time,moment>})
            int       <hour,minute,second>({<timestamp,moment>})
            date      to_date({<time,moment>})
            date      <date_add,date_sub>({<time,moment>}, {count})
            int       datediff({<time,moment>}, {<time,moment>})
            string    add_months({<time,moment>}, {count})
            double    months_between({<time,moment>}, {time})
            string    last_day({<time,moment>})
            string    next_day({<time,moment>}, {weekday})
            string    trunc({<time,moment>}, {unit})
            string    date_format({<time,moment>}, {pattern})
            bigint    unix_timestamp({<time,moment>})
            bigint    unix_timestamp({moment}, {pattern})
            string    from_unixtime({<int,bigint>}<,; {pattern}>)
            timestamp <from_utc_timestamp,to_utc_timestamp>({<time,moment>}, {zone})
            """;

    private static final String COLLECTIONS = """
            array     array({string}, {string})
            array     split({text}, {regex})
            array     sort_array({array})
            array     <map_keys,map_values>({map})
            map       map({string}, {string})
            map       str_to_map({string})
            int       size({<array,map>})
            boolean   array_contains({array}, {string})
            string    {array}[<0,1,5>]
            string    {map}[{string}]
            """;

    private static final Pattern CHOICE = Pattern.compile("<([^<>]*)>");
    private static final Pattern VARIABLE = Pattern.compile("\\bT\\b");
    private static final List<String> FAMILIES = List.of(
            "boolean",
            "tinyint",
            "smallint",
            "int",
            "bigint",
            "float",
            "double",
            "decimal",
            "string",
            "char",
            "varchar",
            "binary",
            "date",
            "timestamp");

    /** The signatures of each row, so that a row of many does not crowd out the others. */
    static final List<List<Signature>> ROWS = Stream.of(
                    CASTS, OPERATORS, CONDITIONALS, NUMBERS, STRINGS, DATES, COLLECTIONS)
            .flatMap(String::lines)
            .map(row -> choices(row)
                    .flatMap(Signatures::families)
                    .map(Signatures::parse)
                    .toList())
            .toList();

    private Signatures() {}

    private static Stream<String> choices(String row) {
        Matcher choice = CHOICE.matcher(row);
        if (!choice.find()) {
            return Stream.of(row.replace("LT", "<").replace("GT", ">").replace(';', ','));
        }
        return Stream.of(choice.group(1).split(",", -1))
                .flatMap(chosen -> choices(row.substring(0, choice.start()) + chosen + row.substring(choice.end())));
    }

    private static Stream<String> families(String row) {
        return FAMILIES.stream()
                .map(family -> VARIABLE.matcher(row).replaceAll(family))
                .distinct();
    }

    private static Signature parse(String row) {
        String[] parts = row.split(" +", 2);
        return Signature.of(Kind.named(parts[0]), parts[1]);
    }
}
