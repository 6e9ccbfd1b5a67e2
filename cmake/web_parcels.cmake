# cmake -DWORK=FOLDER -P web_parcels.cmake writes the source file by which a browser game links the code that
# fetches parcels, if its pack has any.
cmake_minimum_required(VERSION 3.21)
file(GLOB parts ${WORK}/parts/*)
set(text "")
if(parts)
  set(text "namespace reel::detail {\nbool link_page_shelf();\nextern const bool has_parcels = link_page_shelf();\n}\n")
endif()
# An unchanged file is left alone, so that a changed asset does not link the game again.
file(CONFIGURE OUTPUT ${WORK}/parcels.cpp CONTENT "@text@" @ONLY)
