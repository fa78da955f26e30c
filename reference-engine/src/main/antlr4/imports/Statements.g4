parser grammar Statements;

statement
    : query
    ;
