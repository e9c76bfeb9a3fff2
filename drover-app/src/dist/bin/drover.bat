@echo off
rem The drover command. It needs Java 17 or later, from JAVA_HOME or the PATH.
setlocal
set "DROVER_JAVA="
if defined JAVA_HOME goto fromHome
for %%F in (java.exe) do set "DROVER_JAVA=%%~$PATH:F"
if defined DROVER_JAVA goto run
>&2 echo drover: there is no java.exe on the PATH; install Java 17 or later, or set JAVA_HOME
exit /b 3

:fromHome
set "DROVER_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%DROVER_JAVA%" goto run
>&2 echo drover: there is no "%DROVER_JAVA%"; install Java 17 or later, or correct JAVA_HOME
exit /b 3

:run
rem Zstandard and the playground use native code, of which Java 24 and later warn. Java 17 lacks the second option.
set "DROVER_NATIVE=--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -XX:+IgnoreUnrecognizedVMOptions"
"%DROVER_JAVA%" %DROVER_NATIVE% -XX:+UseSerialGC -Djava.awt.headless=true "-Ddrover.home=%~dp0.." -cp "%~dp0..\lib\*" dev.drover.app.Main %*
exit /b %ERRORLEVEL%
