def greet(name):
    return f"Hi, {name}."


# 1 < 2 & "so" on
