# The examples of the README and of tmbench's pages. Those of tmcalc.1 and tmath.3 are tested
# in cli/tests and lib/tests.

check: check-examples
check-examples: all
	$(bats) scripts/tests/examples

.PHONY: check-examples
