"""Backward-compatibility tests: the interface and the stored formats of commit 909450c.

A failure here is a regression in raygpr. Do not edit the tests or regenerate `data/` to resolve
it. The tests use only documented names, and depend neither on the default model's findings nor on
the wording of messages. README.md describes the fixtures.
"""
