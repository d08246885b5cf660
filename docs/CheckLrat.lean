/-
Checks LRAT refutations, text or binary, with the checker that comes with Lean and is proved sound there:

    lean --run CheckLrat.lean DIR            every F.cnf in the folder, against F.lrat
    lean --run CheckLrat.lean F.cnf F.lrat

It exits 0 if every formula is refuted, 1 if a proof fails, and 2 on bad input. The readers of the two files are not
verified, so the one below refuses a formula that differs from its header. Tested with Lean 4.33.
-/
import Std.Tactic.BVDecide.LRAT

open Std.Sat Std.Tactic.BVDecide System

def words (line : String) : List String :=
  ((line.map fun c => if c.isWhitespace then ' ' else c).splitOn " ").filter (!·.isEmpty)

def readDimacs (file : FilePath) : IO (CNF Nat) := do
  let fail {α} (cause : String) : IO α := throw (.userError s!"{file}: {cause}")
  let lines := (← IO.FS.lines file).toList.map words |>.filter fun line => line.head?.any (· != "c")
  let ["p", "cnf", variables, count] :: body := lines | fail "expected the header p cnf V C"
  let (some variables, some count) := (variables.toNat?, count.toNat?) | fail "the header needs two numbers"
  let mut clauses : Array (CNF.Clause Nat) := #[]
  let mut pending : Array (Literal Nat) := #[]
  for word in body.flatten do
    match word.toInt? with
    | none => fail s!"{word} is not a literal"
    | some 0 => (clauses, pending) := (clauses.push pending.toList, #[])
    | some literal =>
      if literal.natAbs > variables then fail s!"{literal} is past the header's variables"
      -- Lean numbers its variables from 0.
      pending := pending.push (literal.natAbs - 1, literal > 0)
  unless pending.isEmpty && clauses.size == count do fail "the clauses differ from the header's count"
  return ⟨clauses⟩

/-- A proof of unsatisfiability, if the checker accepts. -/
def refute (formula : CNF Nat) (proof : Array LRAT.IntAction) : Option (PLift formula.Unsat) :=
  if accepted : LRAT.check proof formula then some ⟨LRAT.check_sound proof formula accepted⟩ else none

def pairs : List String → IO (Array (FilePath × FilePath))
  | [formula, proof] => return #[(formula, proof)]
  | [folder] => do
    let formulas := (← FilePath.walkDir folder).filter (·.extension == some "cnf")
    if formulas.isEmpty then throw (.userError s!"{folder} holds no .cnf file")
    return (formulas.qsort (·.toString < ·.toString)).map fun file => (file, file.withExtension "lrat")
  | _ => throw (.userError "usage: lean --run CheckLrat.lean (DIR | F.cnf F.lrat)")

def main (args : List String) : IO UInt32 := do
  try
    let mut exit := 0
    for (formula, proof) in ← pairs args do
      let refuted := (refute (← readDimacs formula) (← LRAT.loadLRATProof proof)).isSome
      IO.println s!"{formula}: {if refuted then "unsatisfiable" else "NOT refuted"}"
      unless refuted do exit := 1
    return exit
  catch error =>
    IO.eprintln error
    return 2
