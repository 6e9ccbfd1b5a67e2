# The browser build. Each game becomes the folder REEL_WEB_OUTPUT/NAME and the file REEL_WEB_OUTPUT/NAME.zip.
find_program(REEL_ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH DOC "Shortens the scripts, if it is installed")
set(REEL_WEB_OUTPUT ${CMAKE_BINARY_DIR}/web CACHE PATH "Where the games' folders and zips go")

function(reel_build_for_web target)
  reel_use_libraries(headers hwy stb)
  reel_include_from(${target} ${headers})
  target_link_libraries(reel_private INTERFACE ${headers})
  target_compile_options(${target} PRIVATE -Oz -fno-exceptions -fno-rtti -fno-c++-static-destructors -flto)
  target_link_options(${target} PUBLIC -flto)
  # Emscripten 3.1.6 inlines nothing, not even an iterator, once -Os or -Oz is among the flags.
  target_compile_options(${target} PUBLIC -finline-functions)
  # Every browser that has wasm SIMD has these shorter instructions.
  target_compile_options(${target} PUBLIC -msign-ext -mbulk-memory)
  target_compile_definitions(${target} PRIVATE NDEBUG REEL_IN_PAGE HWY_COMPILE_ONLY_STATIC)

  # Small wherever it is rarely run, and fast for what runs for each sprite, pixel or sample.
  get_target_property(sources ${target} SOURCES)
  set(pixels ${sources})
  list(FILTER pixels INCLUDE REGEX "/src/render/cpu/")
  list(FILTER sources INCLUDE REGEX "/src/(render/(cpu/(bands|effect|kernels|mapping)|gl/batches)|audio/(mixer|voice)|draw/(canvas|recorder)|sim/(physics/|path/path|overlap/overlaps))")
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -Os)
  set_property(SOURCE ${pixels} APPEND PROPERTY COMPILE_OPTIONS -msimd128)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/draw/shortcut.cpp ${PROJECT_SOURCE_DIR}/src/sim/physics/solver_kernels.cpp
               APPEND PROPERTY COMPILE_OPTIONS -O2 -msimd128)
endfunction()

# Debian keeps the modules of Emscripten's optimiser where only Debian's own Node looks for them.
function(reel_find_node_modules target)
  if(EXISTS /usr/share/nodejs/acorn AND NOT EXISTS ${EMSCRIPTEN_ROOT_PATH}/node_modules/acorn)
    set_target_properties(${target} PROPERTIES CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
  endif()
endfunction()

# Adds the target NAME_web, which puts the page, the wasm and the pack together.
function(reel_add_web_game name assets page)
  cmake_path(SET web NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web)
  set(site ${REEL_WEB_OUTPUT}/${name})
  set(work ${CMAKE_CURRENT_BINARY_DIR}/${name}.web)
  if(NOT page)
    set(page ${web}/index.html)
  endif()
  if(NOT assets)
    set(assets ${work}/no_assets)
    file(MAKE_DIRECTORY ${assets})
  endif()
  cmake_path(ABSOLUTE_PATH page)
  cmake_path(ABSOLUTE_PATH assets)

  set_target_properties(${name} PROPERTIES OUTPUT_NAME game SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${work})
  target_link_options(${name} PRIVATE
    -Oz -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,print,printErr
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sWASM_BIGINT
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sGL_EMULATE_GLES_VERSION_STRING_FORMAT=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 --js-library=${web}/page_calls.js)
  if(reel_links_quickly)  # For our examples: a third of the time, and 50 KB more to fetch.
    target_link_options(${name} PRIVATE -O1 -Wl,--lto-O1)
  else()  # These save about 1 KB, and take as long as all the rest.
    target_link_options(${name} PRIVATE -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,--flatten,--rereloop,-Oz,-Oz)
  endif()
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${web}/page_calls.js)
  reel_find_node_modules(${name})

  file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${assets}/*)
  # The list is a dependency too, so that removing a file packs again.
  file(CONFIGURE OUTPUT ${work}/assets.txt CONTENT "@asset_files@ ${reel_only_${name}}" @ONLY)
  list(TRANSFORM reel_only_${name} PREPEND --only= OUTPUT_VARIABLE only)
  add_custom_command(OUTPUT ${work}/game.pack ${work}/words.json ${work}/parcels.cpp VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${work}/parts
    COMMAND ${REEL_PROGRAM} pack ${assets} ${only} --split -o ${work}/game.pack --page-words ${work}/words.json --quiet
    COMMAND ${CMAKE_COMMAND} -DWORK=${work} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web_parcels.cmake
    DEPENDS ${asset_files} ${work}/assets.txt ${REEL_PROGRAM})
  target_sources(${name} PRIVATE ${work}/parcels.cpp)
  set_source_files_properties(${work}/parcels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  reel_link_shaper(${name} "${assets}" shaper)
  reel_write_licences(${site}/licences hwy stb ${shaper})

  if(REEL_ESBUILD)
    set(minify COMMAND ${REEL_ESBUILD} ${site}/game.js ${site}/reel.js ${site}/reel.css --outdir=${site}
               --allow-overwrite --minify --format=esm --target=es2022 --charset=utf8 --log-level=error)
  endif()
  file(GLOB scripts ${web}/reel/*)
  add_custom_command(OUTPUT ${site}.zip VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${site}/reel.js -DWORDS=${work}/words.json -DWASM=${work}/game.wasm
            -DPARTS=${work}/parts -P ${web}/reel/bundle.cmake
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/reel/reel.css ${web}/reel/saves_panel.js ${site}
    COMMAND ${CMAKE_COMMAND} -E copy ${page} ${site}/index.html
    COMMAND ${CMAKE_COMMAND} -E copy ${work}/game.js ${work}/game.wasm ${work}/game.pack ${site}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}/parts
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${work}/parts ${site}/parts
    ${minify}
    COMMAND ${CMAKE_COMMAND} -E chdir ${site} ${CMAKE_COMMAND} -E tar cf ${site}.zip --format=zip
            index.html game.js game.wasm game.pack parts reel.js reel.css saves_panel.js licences
    DEPENDS ${name} ${work}/game.pack ${page} ${scripts})
  add_custom_target(${name}_web ALL DEPENDS ${site}.zip)
endfunction()
