# make               build build/arcade           make test      run the tests
# make deps          install missing packages     make test-ssh  play through a real OpenSSH server
# make play          build and open the menu      make bench     measure speed and bytes
# make static        build one file for servers   make fuzz      fuzz the parsers
# make install       or uninstall, in PREFIX      make picture   draw the picture in README.md
# make install-hall  make the folder that the users of a host share
# make dist          pack the source into build/
# With V=1, each command is printed in full.

prefix ?= /usr/local
PREFIX ?= $(prefix)
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
BUILD ?= build

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
           -Wwrite-strings -Wvla
# Linux's C libraries hide POSIX unless asked. macOS and the BSDs show it all, and would hide
# SIGWINCH if _XOPEN_SOURCE were set. A 32-bit Linux must be asked for large files and late dates.
LANGUAGE = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -Iinclude

# Begins a recipe's line, and prints a verb and a file in its place.
IS_SILENT = $(findstring s,$(firstword -$(MAKEFLAGS)))
say = $(if $(filter 1,$(V)),,@$(if $(IS_SILENT),,printf '%-9s%s\n' $(1) '$(2)';))

# pkg-config is asked inside each recipe, so `make deps play` finds what it has just installed.
package_flags = $$($(PKG_CONFIG) --cflags $(1) 2>/dev/null)
link = $(call say,link,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$($(PKG_CONFIG) --libs $(1)) \
       -pthread $(2) $(LDLIBS)

GAMES := $(sort $(patsubst %/,%,$(dir $(wildcard games/*/*.c))))
game_sources = $(sort $(wildcard $(1)/*.c $(1)/*/*.c))
LEVELS := $(sort $(wildcard levels/*/*.txt))
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))

CORE := $(call objects,src/base/*.c src/collision/*.c src/render/*.c)
MAIN := $(BUILD)/src/cli/main.o
HOST_FOLDERS = term store input session hall room edit ui screens screens/* cli
HOST := $(filter-out $(MAIN),$(call objects,$(HOST_FOLDERS:%=src/%/*.c)))
STATIC := $(call objects,src/static/*.c) $(BUILD)/made/terminfo.o

# A game that uses <arcade/private.h> is compiled as one unit, and any other file by file.
UNIT_GAMES := $(foreach game,$(GAMES),$(if $(shell grep -rl ARCADE_PRIVATE $(game)),$(game)))
GAME_OBJECTS := $(UNIT_GAMES:%=$(BUILD)/made/%.o) \
                $(foreach game,$(filter-out $(UNIT_GAMES),$(GAMES)),$(call objects,$(call game_sources,$(game))))
PROGRAM := $(HOST) $(GAME_OBJECTS) $(BUILD)/made/games.o $(BUILD)/made/assets.o $(BUILD)/libarcade.a

.PHONY: all compile play static deps install install-hall uninstall dist clean FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/arcade

# Without linking, as for a system whose libraries are not here.
compile: $(MAIN) $(PROGRAM)

play: $(BUILD)/arcade
	@$(BUILD)/arcade

$(BUILD)/arcade: $(MAIN) $(PROGRAM)
	$(call link,ncursesw zlib)

# The same program with its libraries inside, and what it would otherwise look up on the host.
static: $(BUILD)/arcade-static

STATIC_FLAGS = -static -s -Wl,--wrap=setupterm -Wl,--wrap=newterm
$(BUILD)/arcade-static: $(MAIN) $(STATIC) $(PROGRAM)
	$(call link,--static ncursesw zlib,$(STATIC_FLAGS))

$(BUILD)/libarcade.a: $(CORE)
	@rm -f $@
	$(call say,archive,$@) $(AR) rcs $@ $^

# The core and the games are given include/ alone, so they cannot reach into the host.
$(BUILD)/made/games/%.o: INCLUDES = -iquote .
$(MAIN) $(HOST) $(BUILD)/made/games.o $(BUILD)/made/assets.o: INCLUDES = -Isrc $(call package_flags,ncursesw zlib)
$(STATIC): INCLUDES = -Isrc
COMPILE = $(call say,compile,$<) $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) \
          -MMD -MP -c -o $@ $<

# With `deps` among the goals nothing is compiled until it is done, even under -j.
$(BUILD)/%.o: %.c | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/made/%.o: $(BUILD)/made/%.c | $(filter deps,$(MAKECMDGOALS))
	$(COMPILE)

# This list changes only when a game's file or a level is added or removed.
CONTENTS = $(call game_sources,games/*) $(LEVELS)
$(BUILD)/made/contents: FORCE
	@mkdir -p $(@D)
	@echo $(CONTENTS) | cmp -s - $@ || echo $(CONTENTS) >$@

$(UNIT_GAMES:%=$(BUILD)/made/%.c): $(BUILD)/made/%.c: $(BUILD)/made/contents
	@mkdir -p $(@D)
	@{ echo '#define ARCADE_PRIVATE static'; printf '#include "%s"\n' $(call game_sources,$*); } >$@

$(BUILD)/made/games.c: src/session/register.sh $(BUILD)/made/contents
	$(call say,write,$@) sh $< $(GAMES) >$@

$(BUILD)/made/assets.c: src/store/embed.sh $(BUILD)/made/contents $(LEVELS)
	$(call say,write,$@) sh $< $(LEVELS) >$@

$(BUILD)/made/terminfo.c: src/static/terminfo.sh | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	$(call say,write,$@) sh $< >$@

include tests/tests.mk

# Debian's names. The packages for testing are left out when the goal is only the program.
PLAY_PACKAGES = gcc libc6-dev pkg-config libncurses-dev zlib1g-dev
TEST_PACKAGES = check libvterm-dev
deps:
	@sh .ci/install-missing $(PLAY_PACKAGES) \
	    $(if $(filter play static,$(MAKECMDGOALS)),,$(TEST_PACKAGES))

BINDIR = $(DESTDIR)$(PREFIX)/bin
MANDIR = $(DESTDIR)$(PREFIX)/share/man
COMPLETIONDIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

PAGES := $(notdir $(wildcard man/*.[1-9]))
page_path = $(MANDIR)/man$(subst .,,$(suffix $(1)))/$(1)

# Copies a file into place, with a mode. The blank line ends the command.
define put
	@install -d "$$(dirname '$(3)')"
	$(call say,install,$(3)) install -m $(1) $(2) '$(3)'

endef

install: $(BUILD)/arcade
	$(call put,755,$<,$(BINDIR)/arcade)
	$(call put,644,src/cli/completion.bash,$(COMPLETIONDIR)/arcade)
	$(foreach page,$(PAGES),$(call put,644,man/$(page),$(call page_path,$(page))))

install-hall:
	$(call say,create,$(DESTDIR)/var/games/arcade) install -d -m 1777 '$(DESTDIR)/var/games/arcade'

# The hall stays, as what is in it is its users'.
uninstall:
	$(call say,remove,arcade from $(DESTDIR)$(PREFIX)) rm -f '$(BINDIR)/arcade' \
	    '$(COMPLETIONDIR)/arcade' $(foreach page,$(PAGES),'$(call page_path,$(page))')

RELEASE = arcade-$(shell sed -n 's/.*ARCADE_VERSION "\(.*\)"/\1/p' src/cli/options.h)
dist:
	@rm -rf $(BUILD)/$(RELEASE)
	@mkdir -p $(BUILD)/$(RELEASE)
	@cp -R Makefile README.md games include levels man src tests .ci .clang-format .clang-tidy \
	    $(BUILD)/$(RELEASE)
	$(call say,pack,$(BUILD)/$(RELEASE).tar.gz) tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
