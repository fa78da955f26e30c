"""Offers SQLite to hqlcheck: hqlcheck run --engine 'process:python3 examples/sqlite_adapter.py'"""

import base64
import json
import re
import sqlite3
import sys

OK = {"status": "ok"}
DATABASE_STATEMENT = re.compile(r"(CREATE DATABASE|USE|DROP DATABASE IF EXISTS) (\w+)", re.IGNORECASE)

databases = {"default": sqlite3.connect(":memory:")}
current = "default"


def cell(value):
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return repr(value).replace("inf", "Infinity") if isinstance(value, float) else value


def database_statement(verb, name):
    """hqlcheck runs each file in a database of its own, which SQLite has no statements for."""
    global current
    if verb == "CREATE DATABASE":
        databases[name] = sqlite3.connect(":memory:")
    elif verb != "USE":
        databases.pop(name, None)
    elif name in databases:
        current = name
    else:
        return {"status": "error", "phase": "semantic", "message": f"no such database: {name}"}
    return OK


def execute(sql):
    if match := DATABASE_STATEMENT.match(sql):
        return database_statement(match[1].upper(), match[2])
    try:
        cursor = databases[current].execute(sql)
        if cursor.description is None:
            return OK
        # SQLite's columns have no types, so hqlcheck reads the values by the expected ones.
        columns = [{"name": column[0]} for column in cursor.description]
        return {"status": "rows", "columns": columns, "rows": [[cell(value) for value in row] for row in cursor]}
    except sqlite3.Error as error:
        return {"status": "error", "phase": "runtime", "message": str(error)}


for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["op"] == "hello":
        answer = {"name": "sqlite", "version": sqlite3.sqlite_version, "ops": ["open", "close", "execute"]}
    elif request["op"] == "execute":
        answer = execute(request["sql"])
    else:
        current = "default"
        answer = OK
    print(json.dumps(answer), flush=True)
