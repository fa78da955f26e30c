@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 %HQLCHECK_OPTS% "-Dhqlcheck.corpus=%~dp0..\cases" -cp "%~dp0..\lib\*;" org.hqlcheck.cli.Main %*
exit /b %ERRORLEVEL%
