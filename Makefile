# make            build build/arcade          make test       run the tests
# make deps       install missing packages    make test-ssh   play through a real OpenSSH server
# make play       build and open the menu     make bench      measure speed and bytes
# make install    or uninstall, in PREFIX     make fuzz       fuzz the parsers
# make install-hall   make the folder that the users of a host share
# make dist       pack the source into build/ make picture    draw the picture in README.md

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
BUILD ?= build

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
           -Wwrite-strings -Wvla
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Iinclude

# pkg-config is asked inside each recipe, so `make deps play` finds what it has just installed.
package_flags = $$($(PKG_CONFIG) --cflags-only-I $(1) 2>/dev/null)
package_libraries = $$($(PKG_CONFIG) --libs $(1)) -pthread

GAMES := $(sort $(patsubst %/,%,$(dir $(wildcard games/*/*.c))))
LEVELS := $(sort $(wildcard levels/*/*.txt))
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))

CORE := $(call objects,src/base/*.c src/collision/*.c src/render/*.c)
MAIN := $(BUILD)/src/cli/main.o
HOST_FOLDERS = term store input session room ui screens cli
HOST := $(filter-out $(MAIN),$(call objects,$(HOST_FOLDERS:%=src/%/*.c)))

# A game that uses <arcade/private.h> is compiled as one unit, and any other file by file.
UNIT_GAMES := $(sort $(patsubst %/,%,$(dir $(shell grep -l ARCADE_PRIVATE games/*/*.h))))
GAME_OBJECTS := $(UNIT_GAMES:%=$(BUILD)/made/%.o) \
                $(call objects,$(addsuffix /*.c,$(filter-out $(UNIT_GAMES),$(GAMES))))
PROGRAM := $(HOST) $(GAME_OBJECTS) $(BUILD)/made/games.o $(BUILD)/made/assets.o $(BUILD)/libarcade.a

.PHONY: all play deps install install-hall uninstall dist clean FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/arcade

play: $(BUILD)/arcade
	@$(BUILD)/arcade

$(BUILD)/arcade: $(MAIN) $(PROGRAM)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call package_libraries,ncursesw zlib) $(LDLIBS)

$(BUILD)/libarcade.a: $(CORE)
	@rm -f $@
	$(AR) rcs $@ $^

# The core and the games are given include/ alone, so they cannot reach into the host.
$(BUILD)/made/games/%.o: INCLUDES = -iquote .
$(MAIN) $(HOST) $(BUILD)/made/games.o $(BUILD)/made/assets.o: INCLUDES = -Isrc $(call package_flags,ncursesw zlib)
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# With `deps` among the goals nothing is compiled until it is done, even under -j.
$(BUILD)/%.o: %.c | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/made/%.o: $(BUILD)/made/%.c | $(filter deps,$(MAKECMDGOALS))
	$(COMPILE)

# This list changes only when a game's file or a level is added or removed.
$(BUILD)/made/contents: FORCE
	@mkdir -p $(@D)
	@echo games/*/*.c $(LEVELS) | cmp -s - $@ || echo games/*/*.c $(LEVELS) >$@

$(UNIT_GAMES:%=$(BUILD)/made/%.c): $(BUILD)/made/%.c: $(BUILD)/made/contents
	@mkdir -p $(@D)
	@{ echo '#define ARCADE_PRIVATE static'; printf '#include "%s"\n' $*/*.c; } >$@

$(BUILD)/made/games.c: src/session/register.sh $(BUILD)/made/contents
	sh $< $(GAMES) >$@

$(BUILD)/made/assets.c: src/store/embed.sh $(BUILD)/made/contents $(LEVELS)
	@sh $< $(LEVELS) >$@

include tests/tests.mk

# Debian's names. The packages for testing are left out when the goal is only to play.
PLAY_PACKAGES = gcc libc6-dev pkg-config libncurses-dev zlib1g-dev
TEST_PACKAGES = check libvterm-dev
deps:
	@sh .ci/install-missing $(PLAY_PACKAGES) $(if $(filter play,$(MAKECMDGOALS)),,$(TEST_PACKAGES))

BINDIR = $(DESTDIR)$(PREFIX)/bin
MANDIR = $(DESTDIR)$(PREFIX)/share/man
COMPLETIONDIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

install: $(BUILD)/arcade
	install -d '$(BINDIR)' '$(MANDIR)/man5' '$(MANDIR)/man6' '$(MANDIR)/man7' '$(COMPLETIONDIR)'
	install -m 755 $(BUILD)/arcade '$(BINDIR)/arcade'
	install -m 644 man/arcade.6 '$(MANDIR)/man6/arcade.6'
	install -m 644 man/arcade-level.5 '$(MANDIR)/man5/arcade-level.5'
	install -m 644 man/arcade-hall.7 '$(MANDIR)/man7/arcade-hall.7'
	install -m 644 src/cli/completion.bash '$(COMPLETIONDIR)/arcade'

install-hall:
	install -d -m 1777 '$(DESTDIR)/var/games/arcade'

# The hall stays, as what is in it is its users'.
uninstall:
	rm -f '$(BINDIR)/arcade' '$(MANDIR)/man6/arcade.6' '$(MANDIR)/man5/arcade-level.5' \
	    '$(MANDIR)/man7/arcade-hall.7' '$(COMPLETIONDIR)/arcade'

RELEASE = arcade-$(shell sed -n 's/.*ARCADE_VERSION "\(.*\)"/\1/p' src/cli/options.h)
dist:
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md games include levels man src tests .ci .clang-format .clang-tidy \
	    $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
