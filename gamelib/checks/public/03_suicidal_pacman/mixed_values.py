from otter.test_files import test_case

OK_FORMAT = False

name = "mixed_values"
points = 2

@test_case(points=0, hidden=False)
def test_every_node(mixed_values):
    """Every node has its expectimax value"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.trees import Tree
    from gamelib.checks.search import has_the_value
    from gamelib.checks import verify
    verify(mixed_values, [Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'D'), 'dd57ac'), Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'E'), '9b0937'), Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'F'), '59bd3a'), Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'B'), 'fc8632'), Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'C'), 'ced9bb'), Case((Tree([Chance([(0.5, Min([8, 6])), (0.5, 2)]), Chance([(0.25, Max([20, -4])), (0.75, Min([0, 12]))])]), 'A'), '9cb2e8')], has_the_value)
