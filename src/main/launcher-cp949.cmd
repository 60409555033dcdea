@rem The Korean sentences of kata.cmd. This file is in code page 949.
@if "%1"=="noJava" echo kata: java 명령을 찾을 수 없습니다. JDK 17 이상을 설치하고 PATH나 JAVA_HOME에 지정하세요. 1>&2
@if "%1"=="oldJava" echo kata: Java 버전이 너무 낮습니다. JDK 17 이상을 설치하고 PATH나 JAVA_HOME에 지정하세요. 1>&2
@if "%1"=="noMaven" echo kata: mvn 명령을 찾을 수 없습니다. Maven을 설치하고 PATH에 추가하세요. 1>&2
@if "%1"=="readOnly" echo kata: target 폴더에 빌드할 수 없습니다. 쓰기 권한을 주거나 공간을 비우세요. 1>&2
@if "%1"=="building" echo 워크북을 빌드합니다. 처음에는 라이브러리를 내려받습니다... 1>&2
@if "%1"=="waiting" echo 다른 kata가 워크북을 빌드하는 중이라 기다립니다. 잠금 파일: target\build.log 1>&2
@if "%1"=="inUse" echo kata: 워크북이 바뀌었는데, target\kata.jar 파일이 사용 중이라 교체할 수 없습니다. 1>&2
@if "%1"=="quit" echo 실행 중인 다른 kata를 끝내고 다시 실행하세요. 1>&2
@if "%1"=="failed" echo kata: 빌드에 실패했습니다. 로그: target\build.log 1>&2
@if "%1"=="needs" echo JDK 17 이상과 디스크 여유 공간이 필요하고, 처음에는 네트워크도 필요합니다. 1>&2
