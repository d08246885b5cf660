"""Solves a 0-1 program, given as JSON, with CP-SAT. Prints the optimum, or the bounds reached."""

import json
import sys

from ortools.sat.python import cp_model

with open(sys.argv[1], encoding="utf-8") as file:
    program = json.load(file)
model = cp_model.CpModel()
variables = [model.NewBoolVar(variable["name"]) for variable in program["variables"]]


def total(terms):
    return sum(weight * variables[variable] for variable, weight in terms)


for row in program["rows"]:
    left, right = total(row["terms"]), row["rhs"]
    model.Add({"<=": left <= right, ">=": left >= right, "=": left == right}[row["sense"]])
optimise = model.Minimize if program["objective"]["sense"] == "min" else model.Maximize
optimise(total(program["objective"]["terms"]))

solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = float(sys.argv[2])
# With fewer workers it leaves out the searches that prove bounds, and does far worse even on two cores.
solver.parameters.num_search_workers = 8
solver.Solve(model)
print(round(solver.ObjectiveValue()), solver.BestObjectiveBound())
