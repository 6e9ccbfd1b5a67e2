# Run as a script by a game's _ship target: gathers the program, its pack, the libraries that a player's
# system will not have, and their licences, into one archive.
cmake_minimum_required(VERSION 3.21)
set(folder "${work}/${name}")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${folder}/lib" "${folder}/licences" "${dist}")
file(COPY_FILE "${program}" "${folder}/${name}")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" "${folder}/licences/reel.txt")
if(assets)
  execute_process(COMMAND "${reel}" pack "${assets}" -o "${folder}/${name}.pack" COMMAND_ERROR_IS_FATAL ANY)
endif()

# These must be the player's own, as they talk to the player's drivers and desktop.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^(ld-linux|lib(SDL2-|GL|EGL|(c|m|dl|pthread|gcc_s|stdc\\+\\+)\\.so))")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME file)
  file(REAL_PATH "${library}" real)
  file(COPY_FILE "${real}" "${folder}/lib/${file}")
  cmake_path(GET real FILENAME real_name)
  execute_process(COMMAND dpkg-query --search "*/${real_name}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:,]+" package "${owner}")
  if(EXISTS "/usr/share/doc/${package}/copyright")
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${folder}/licences/${package}.txt")
  else()
    message(WARNING "No licence was found for ${file}: add it to the archive's licences folder")
  endif()
endforeach()
# Highway's notice refers to this text.
if(EXISTS /usr/share/common-licenses/Apache-2.0)
  file(COPY_FILE /usr/share/common-licenses/Apache-2.0 "${folder}/licences/Apache-2.0.txt")
endif()

file(WRITE "${folder}/README.txt" "${name}

To play, run the program of that name in this folder. It needs Linux on ${processor}, no older than the
system that built it, with SDL2 and OpenGL ES. On Debian and Ubuntu:

    sudo apt install libsdl2-2.0-0 libgles2

It was made with Reel. The licences of Reel and of the libraries in lib/ are in licences/.
")

set(ENV{LC_ALL} C.UTF-8)  # CMake's tar reads names in the locale's encoding, which may be ASCII.
set(archive "${name}-linux-${processor}.tar.gz")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar czf "${dist}/${archive}" -- "${name}" WORKING_DIRECTORY "${work}"
                COMMAND_ERROR_IS_FATAL ANY)
message("Made ${archive}")
