# The examples of the README and of tmbench.1. The other manuals' are tested beside their parts.

check: check-examples
check-examples: all
	$(bats) scripts/tests/examples

.PHONY: check-examples
