"""The core of the language: primitives, the object protocol and the types that it needs.

Only models can import this package. `native` states the rules that they follow.
"""
