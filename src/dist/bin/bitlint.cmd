@echo off
rem Runs bitlint's jar with the JVM settings that suit a short scan. BITLINT_OPTS adds JVM options.
setlocal
set "BITLINT_JAVA="
for %%j in (java.exe) do set "BITLINT_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "BITLINT_JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%BITLINT_JAVA%" (
  echo bitlint: cannot find Java; install Java 17 or later, or set JAVA_HOME to it 1>&2
  exit /b 2
)
rem A JVM that cannot start exits with 1, which means findings. So it gives findings another code.
"%BITLINT_JAVA%" "@%~dp0..\lib\compiler.flags" "@%~dp0..\lib\collector.flags" -Xlog:disable -XX:+DisplayVMOutputToStderr -Dbitlint.findingsExitCode=101 %BITLINT_OPTS% -jar "%~dp0..\lib\bitlint.jar" %*
if %ERRORLEVEL% equ 101 exit /b 1
if %ERRORLEVEL% neq 1 exit /b %ERRORLEVEL%
echo bitlint: Java could not run bitlint; it needs Java 17 or later, and options that this Java accepts 1>&2
exit /b 2
