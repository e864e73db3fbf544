from otter.test_files import test_case

OK_FORMAT = False

name = "radius"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_values(radius):
    """Undoes Hoeffding's bound"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(radius, [Case((1, 0.5), 0.58870501125774), Case((8, 0.05), 0.43270459565057), Case((200, 0.01), 0.10729830131447), Case((5, 1), 0.0)])

@test_case(points=None, hidden=True)
def test_other_values(radius):
    """Other values"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    values = [Case((412, 0.375), 0.034501112494581), Case((277, 0.11111111111111), 0.062977054117926), Case((464, 0.046875), 0.057425652784518), Case((398, 0.024), 0.068451110901952), Case((439, 0.013888888888889), 0.069791963226419), Case((12, 0.0087463556851312), 0.44436837939268), Case((199, 0.005859375), 0.1136391221868), Case((519, 0.0041152263374486), 0.072745905097267), Case((320, 0.003), 0.095272167616601), Case((232, 0.0022539444027047), 0.11461210377315), Case((277, 0.0017361111111111), 0.10711264407675), Case((125, 0.0013654984069185), 0.16243442718484), Case((327, 0.0010932944606414), 0.10210745449412), Case((798, 0.00088888888888889), 0.066347316166937), Case((51, 0.000732421875), 0.26603762593338), Case((883, 0.00061062487278648), 0.064736716296575), Case((788, 0.00051440329218107), 0.069317297125974), Case((862, 0.00043738154249891), 0.066981248236587), Case((795, 0.000375), 0.070437020944195), Case((739, 0.0003239390994493), 0.07373174425782)]
    verify(radius, values)
