# make           the open issue, its labels and the private sheets, under build/
# make check     every problem and query, and who has not sent orders
# make labels    only the labels
# make publish   freeze the issue and open the next
# make guide     the players' guides to En Garde! and Source of the Nile games
# make game NAME=game-1   open a game of Diplomacy; or add ENGINE=engarde or ENGINE=nile

# The copy of zine that made this folder, and where it was installed from. If it is gone, as
# on a new computer, the first `make` installs SOURCE in .venv.
PROGRAM = @PROGRAM@
SOURCE = @SOURCE@
PYTHON ?= python3

FOUND := $(shell for p in .venv/bin/zine $(PROGRAM) "$$(command -v zine)"; do \
	if [ -x "$$p" ]; then echo "$$p"; break; fi; done)
ZINE := $(or $(FOUND),.venv/bin/zine)
INSTALL := $(if $(FOUND),,install)

.PHONY: build check labels publish guide game install
build check labels publish guide: $(INSTALL)
	@"$(ZINE)" $@

game: $(INSTALL)
	@"$(ZINE)" game "$$NAME" --engine "$${ENGINE:-diplomacy}"

install:
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet $(SOURCE)
	@.venv/bin/zine setup
