@echo off
rem Builds target\kata.jar when it is missing or older than its sources, then runs it.
setlocal DisableDelayedExpansion

rem Java reads its command line in the system's code page, which may lack the letters of this folder's name.
rem So it gets a relative path, or else the folder's short name. The environment keeps every letter.
set "clone=%~dp0"
set "near="
for %%u in (.\ ..\ ..\..\ ..\..\..\) do if /i "%%~fu"=="%clone%" set "near=%%u"
if defined near (set "root=%near%") else set "root=%~sdp0"
if defined near (set "KATA_LAUNCHER=%near%kata") else set "KATA_LAUNCHER=%~0"
if not defined near for %%p in (kata.cmd) do if /i "%%~$PATH:p"=="%clone%kata.cmd" set "KATA_LAUNCHER=kata"
set KATA_ARGUMENTS=%*

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%p in (java.exe) do if not "%%~$PATH:p"=="" set "java=%%~$PATH:p"
if not exist "%java%" (
  call :korean noJava || echo kata: cannot find java. Install a JDK, 17 or newer, and put it on your PATH or in JAVA_HOME. 1>&2
  exit /b 2
)

rem These options make for a quick start and a small heap. Java refuses two collectors, so ours gives way.
rem An old Java has to pass over the options that it does not know.
set "options=-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms48m -Xlog:disable"
if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS if not defined _JAVA_OPTIONS set "options=%options% -XX:+UseSerialGC"
set "builds=true"
set "said="
set "waiting="

:start
rem An interrupted build leaves kata.building behind, so its jar is never taken for good.
if exist "%root%target\kata.building" goto build
if not exist "%root%target\kata.jar" goto build

:run
set "classes=-Xshare:auto"
if exist "%root%target\kata.jsa" set "classes=-XX:SharedArchiveFile=%root%target\kata.jsa"
"%java%" %options% "%classes%" -Dkata.builds=%builds% -jar "%root%target\kata.jar" %*
rem The jar compares its own age with that of its sources, and answers 75 if it is older.
if not "%errorlevel%"=="75" exit /b %errorlevel%

:build
rem Maven would fail with a screen of errors. Java has had this option since version 17.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not "%errorlevel%"=="0" (
  call :korean oldJava || echo kata: this Java is too old, so install a JDK, 17 or newer, and put it on your PATH or in JAVA_HOME. 1>&2
  exit /b 2
)
set "maven="
for %%p in (mvn.exe mvn.bat mvn.cmd) do if not "%%~$PATH:p"=="" set "maven=%%~$PATH:p"
if not defined maven (
  call :korean noMaven || echo kata: cannot find mvn. Install Maven and put it on your PATH. 1>&2
  exit /b 2
)
if not exist "%root%target" mkdir "%root%target" 2>nul
set "probe=%root%target\kata.%random%"
copy nul "%probe%" >nul 2>&1
if not exist "%probe%" (
  call :korean readOnly || echo kata: cannot build in "%clone%target". Make it writable, or free some space. 1>&2
  exit /b 2
)
del "%probe%"
if not defined said call :korean building || echo Building the workbook. The first time, this downloads its libraries... 1>&2
set "said=yes"

rem The open log is the lock: a second launcher cannot open it, and waits. Windows closes it however this one ends.
set "result=locked"
call :lock 2>nul
if "%result%"=="locked" (
  if not defined waiting call :korean waiting || echo Waiting for another kata to build the workbook. Its lock is "%clone%target\build.log". 1>&2
  set "waiting=yes"
  ping -n 2 127.0.0.1 >nul
  goto start
)
if "%result%"=="in use" (
  call :korean inUse || echo kata: the workbook has changed, but Windows cannot replace target\kata.jar while it is in use. 1>&2
  call :korean quit || echo Quit the other kata that is running, and try again. 1>&2
  exit /b 2
)
if "%result%"=="failed" (
  type "%root%target\build.log" 1>&2
  call :korean failed || echo kata: the build failed; the log is "%clone%target\build.log" 1>&2
  call :korean needs || echo It needs a JDK, 17 or newer, some free space and, the first time, the network. 1>&2
  exit /b 3
)
set "builds=false"
goto run

:lock
call :maven >"%root%target\build.log"
exit /b

:maven
set "result=in use"
del /f "%root%target\kata.jar" "%root%target\kata.jsa" 2>nul
if exist "%root%target\kata.jar" exit /b
set "result=failed"
pushd "%root%"
echo.>target\kata.building
call "%maven%" -B -q -Dmaven.test.skip=true package <nul 2>&1
if not "%errorlevel%"=="0" goto leave
rem This stores the classes of a typical run, ready to map into memory.
"%java%" %options% -XX:ArchiveClassesAtExit=target\kata.jsa -XX:ErrorFile=target\archive.log -cp target\kata.jar workbook.cli.WarmUp >nul 2>&1
rem Java makes that file read-only, which would stop "mvn clean".
attrib -r target\kata.jsa
move /y target\kata.building target\kata.built >nul
set "result=built"
:leave
popd
exit /b

rem Prints a sentence in Korean, or fails. cmd reads files in the console's code page, so that file is in code page 949.
:korean
if /i "%KATA_LANG:~0,2%"=="en" exit /b 1
set "page="
for /f "tokens=2 delims=:" %%p in ('chcp ^<nul') do set "page=%%p"
if not "%page%"==" 949" exit /b 1
call "%root%src\main\launcher-cp949.cmd" %1
exit /b 0
