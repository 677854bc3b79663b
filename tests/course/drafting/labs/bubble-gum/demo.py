def demo(app):
    for words in ("Blow", "Blow", "Blow", "Pop"):
        app.click(words)
