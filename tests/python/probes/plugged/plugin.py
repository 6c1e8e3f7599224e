from .registry import register


@register
def greet():
    return "hello"
