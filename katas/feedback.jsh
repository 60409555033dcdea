// A feedback mode like "normal", except that it never cuts a value short: a picture must print whole.
// JShell defines its own modes after it has run this file, so there is none to copy yet.
/set mode pictures -command
/set prompt pictures "\njshell> " "   ...> "
/set truncation pictures 100000

/set format pictures action "created" added
/set format pictures action "modified" modified
/set format pictures action "replaced" replaced
/set format pictures action "dropped" dropped
/set format pictures what "variable {name}" vardecl,varinit,expression
/set format pictures what "method {name}({type})" method
/set format pictures what "type {name}" class,interface,enum,annotation,record
/set format pictures errorline "{post}{pre}    {err}"
/set format pictures needs ""
/set format pictures needs ", which cannot be used until you declare{unresolved}" unresolved1,unresolved2
/set format pictures needs ", which cannot be used until you correct this:{errors}" error1,error2

/set format pictures display "{pre}{action} {what}{needs}{post}" method,class,interface,enum,annotation,record-primary
/set format pictures display "{pre}{action} {what}{needs}{post}" vardecl,varinit-notdefined
/set format pictures display "{pre}{action} {what}{post}" vardecl,varinit,expression-dropped-primary
/set format pictures display "{pre}{what} was reset to null{post}" vardecl,varinit-replaced-ok-update
/set format pictures display "{pre}tried to use {what}{needs}{post}" method,class,interface,enum,annotation,record-used
/set format pictures display "{name} ==> {value}{post}" expression,varvalue,assignment,varinit,vardecl-added,modified,replaced-ok-primary
