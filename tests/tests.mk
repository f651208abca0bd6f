# The tests and benchmarks. Included by the Makefile.

HAS_VTERM = $(shell $(PKG_CONFIG) --exists vterm && echo yes)
SUPPORT := $(call objects,tests/support/*.c)
UNIT_TESTS := $(call objects,$(addsuffix /*.c,$(addprefix tests/,base collision render term store app games)))
PTY_SUPPORT := $(BUILD)/tests/pty/session.o
PTY_TESTS := $(call objects,tests/pty/*_test.c)
BENCH := $(call objects,tests/bench/*.c)

.PHONY: test run-tests pins test-ssh bench

$(BUILD)/tests/%.o: INCLUDES = -Isrc -Itests -Igames $(call package_flags,check vterm)
$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra

# A second make looks for libvterm, after `deps` has had its chance to install it.
test: $(BUILD)/arcade $(SUPPORT) $(UNIT_TESTS)
	@$(MAKE) --no-print-directory run-tests

run-tests: $(BUILD)/arcade $(BUILD)/tests/run
	@$(BUILD)/tests/run $(ONLY)

$(BUILD)/tests/run: $(SUPPORT) $(UNIT_TESTS) $(if $(HAS_VTERM),$(PTY_SUPPORT) $(PTY_TESTS)) $(PROGRAM)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ \
	    $(call package_libraries,check ncursesw zlib $(if $(HAS_VTERM),vterm)) -lm $(LDLIBS)

# Writes the pinned hashes of any rules version that has none yet.
pins: $(BUILD)/arcade $(BUILD)/tests/run
	@ARCADE_WRITE_PINS=1 $(BUILD)/tests/run pinned

$(BUILD)/tests/run-ssh: $(SUPPORT) $(PTY_SUPPORT) $(BUILD)/tests/pty/over_ssh.o $(PROGRAM)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call package_libraries,check ncursesw zlib vterm) $(LDLIBS)

test-ssh: $(BUILD)/arcade $(BUILD)/tests/run-ssh
	@$(BUILD)/tests/run-ssh

$(BUILD)/tests/measure: $(BENCH) $(PTY_SUPPORT) $(BUILD)/tests/support/scratch.o $(PROGRAM)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call package_libraries,ncursesw zlib vterm) -ldl -lm $(LDLIBS)

bench: $(BUILD)/arcade $(BUILD)/tests/measure
	@$(BUILD)/tests/measure $(ONLY)
