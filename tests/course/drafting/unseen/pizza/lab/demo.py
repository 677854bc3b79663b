from objectdraw import ComboBox, Slider, TextField


def demo(app):
    menu, slider, field = app.widgets(ComboBox)[0], app.widgets(Slider)[0], app.widgets(TextField)[0]
    app.advance(600)
    app.choose(menu, "Large")
    app.advance(600)
    app.choose(slider, 3)
    app.advance(600)
    app.click("Delivery")
    app.advance(600)
    app.choose(menu, "Medium")
    app.advance(600)
    app.click(200, 150)  # Does nothing.
    app.advance(600)
    app.click("Delivery")
    app.advance(600)
    app.choose(slider, 5)
    app.advance(600)
    app.choose(menu, "Small")
    app.advance(600)
    app.click("Order")  # No name yet.
    app.advance(800)
    app.type("Grace", into=field)
    app.advance(600)
    app.click("Order")
    app.advance(1000)
