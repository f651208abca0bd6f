# The tests and benchmarks. Included by the Makefile.

HAS_VTERM = $(shell $(PKG_CONFIG) --exists vterm && echo yes)
SUPPORT := $(call objects,tests/support/*.c)
UNIT_TESTS := $(call objects,$(patsubst %,tests/%/*.c,base collision render $(HOST_FOLDERS) games games/* balance balance/*))
EXAMPLE := $(BUILD)/made/example.o
PTY_SUPPORT := $(BUILD)/tests/pty/pty.o $(BUILD)/tests/pty/keys.o $(BUILD)/tests/pty/rooms.o
PTY_TESTS := $(call objects,tests/pty/*_test.c)
BENCH := $(call objects,tests/bench/*.c)

.PHONY: test run-tests pins compare-pins test-ssh bench picture fuzz

$(BUILD)/tests/%.o: INCLUDES = -Isrc -Itests -Igames $(call package_flags,check vterm)
$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra

# A test in tests/games/GAME/ or tests/balance/GAME/ is compiled into its own copy of the game's unit, so
# that it can call the game's private functions. The copy's table is renamed, or it would clash with the real one.
GAME_TESTS := $(call objects,$(UNIT_GAMES:%=tests/%/*.c) $(UNIT_GAMES:games/%=tests/balance/%/*.c))
$(GAME_TESTS): $(UNIT_GAMES:%=$(BUILD)/made/%.c)
$(GAME_TESTS): GAME = $(notdir $(@D))
$(GAME_TESTS): INCLUDES += -iquote . -include $(BUILD)/made/games/$(GAME).c \
                           -D$(GAME)_game=$(GAME)_game_in_$(basename $(@F))

# A second make looks for libvterm, after `deps` has had its chance to install it.
test: $(BUILD)/arcade $(SUPPORT) $(UNIT_TESTS)
	@$(MAKE) --no-print-directory run-tests

run-tests: $(BUILD)/arcade $(BUILD)/tests/run $(BUILD)/tests/other-time.so
	@$(BUILD)/tests/run $(ONLY)

$(BUILD)/tests/other-time.so: tests/pty/other_time.c
	@mkdir -p $(@D)
	$(call say,link,$@) $(CC) $(LANGUAGE) -shared -fPIC -o $@ $<

# The example in games/README.md is compiled as it stands there, and its level made a string.
$(BUILD)/made/example.c: games/README.md
	@mkdir -p $(@D)
	@{ echo '#define catch_game example_game'; sed -n '/^```c$$/,/^```$$/{/^```/!p;}' $<; echo 'const char example_level[] ='; \
	   sed -n '/^```level$$/,/^```$$/{/^```/!s/.*/"&\\n"/p;}' $<; echo ';'; } >$@

$(BUILD)/tests/run: $(SUPPORT) $(UNIT_TESTS) $(EXAMPLE) \
                    $(if $(HAS_VTERM),$(PTY_SUPPORT) $(PTY_TESTS)) $(PROGRAM)
	$(call link,check ncursesw zlib $(if $(HAS_VTERM),vterm),-lm)

# Writes the pinned hashes of any rules version that has none yet.
pins: $(BUILD)/arcade $(BUILD)/tests/run
	@ARCADE_WRITE_PINS=1 $(BUILD)/tests/run pinned

# The pinned hashes alone, without building the other tests.
$(BUILD)/tests/compare-pins: $(BUILD)/tests/pins/compare.o $(BUILD)/tests/support/pins.o $(PROGRAM)
	$(call link,ncursesw zlib)

compare-pins: $(BUILD)/tests/compare-pins
	@$<

$(BUILD)/tests/run-ssh: $(SUPPORT) $(PTY_SUPPORT) $(BUILD)/tests/pty/over_ssh.o $(PROGRAM)
	$(call link,check ncursesw zlib vterm)

test-ssh: $(BUILD)/arcade $(BUILD)/tests/run-ssh
	@$(BUILD)/tests/run-ssh

$(BUILD)/tests/measure: $(BENCH) $(PTY_SUPPORT) $(BUILD)/tests/support/scratch.o \
                        $(addprefix $(BUILD)/tests/support/,curve.o words.o journeys.o) $(PROGRAM)
	$(call link,ncursesw zlib vterm,-ldl -lm)

bench: $(BUILD)/arcade $(BUILD)/tests/measure
	@$(BUILD)/tests/measure $(ONLY)

# The picture in README.md.
$(BUILD)/tests/print-frame: $(BUILD)/tests/pictures/print_frame.o $(PROGRAM)
	$(call link,ncursesw zlib)

picture: $(BUILD)/tests/print-frame
	@sh .ci/install-missing python3-pil fonts-dejavu-core
	tests/pictures/draw.py $< man/games.png 2 4 'invaders classic 160x46 9' \
	    'racer harbour 160x46 9 blocks' 'balls full-rack 160x46 8 blocks' 'blobs pond 160x46 20'

# Each parser for FUZZ_SECONDS, under ASan and UBSan. Needs clang; with -j they run side by side.
FUZZ_SECONDS ?= 600
FUZZ_FLAGS = -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
FUZZ_TARGETS = $(addprefix fuzz-,level settings scores recording keys room entry hall code edit)
.PHONY: fuzzer $(FUZZ_TARGETS)

fuzz: $(FUZZ_TARGETS)

$(FUZZ_TARGETS): fuzz-%: fuzzer $(BUILD)/arcade
	@sh tests/fuzz/run $(BUILD)/fuzz/fuzzer $* $(FUZZ_SECONDS) $(BUILD)/arcade

fuzzer:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' $(BUILD)/fuzz/fuzzer

$(BUILD)/fuzzer: $(call objects,tests/fuzz/*.c) $(PROGRAM)
	$(call link,ncursesw zlib,-fsanitize=fuzzer)
