module
public import Penult.Sat.Formula
public import Std.Tactic.BVDecide.LRAT

/-!
From files to a theorem. A DIMACS file is held to a formula clause by clause, its cubes must cover every case, and
Lean's verified LRAT checker refutes each cube. Nothing is proved about the readers, and nothing needs to be: the
theorems hold for whatever they return.
-/
@[expose] public section
namespace Penult.Sat
open Std.Sat (CNF)
open Std.Tactic.BVDecide

abbrev Numbered := List (Nat × Bool)

/-- Lean numbers its variables from 0. -/
def numbered (literals : List Int) : Numbered := literals.map fun l => (l.natAbs - 1, l > 0)

def readDimacs (text : String) : List Numbered :=
  let lines := (text.splitOn "\n").filter fun line => !line.startsWith "c" && !line.startsWith "p"
  let numbers := lines.flatMap fun line => (line.splitOn " ").filterMap (·.toInt?)
  (numbers.splitOn 0).dropLast.map numbered

/-! ## The file says no more than the formula -/

variable {α : Type} [DecidableEq α]

def meaning (names : Array (Option (Literal α))) (l : Nat × Bool) : Literal α :=
  let name := (names.getD l.1 none).getD .top
  if l.2 then name else -name

/-- Each variable stands for the literal in whose place it is first seen. -/
def namesOf (pairs : List (Numbered × List (Literal α))) : Array (Option (Literal α)) := Id.run do
  let mut names := Array.replicate (pairs.foldl (fun most pair => pair.1.foldl (max · ·.1) most) 0 + 1) none
  for (clause, literals) in pairs do
    for ((i, positive), l) in clause.zip literals do
      names := names.modify i (·.or (some (if positive then l else -l)))
  return names

/-- The file begins by making variable 1 true, and then has the formula's clauses in order, without the trivial ones. -/
def Encodes (file : List Numbered) (f : Formula α) : Bool :=
  let clauses := [.top] :: (f.map tidy).filter (· ≠ [.top])
  let pairs := file.zip clauses
  let names := namesOf pairs
  file.length ≤ clauses.length && pairs.all fun (clause, literals) => literals.all (clause.map (meaning names)).contains

open Classical in
theorem satisfiable {file} {f : Formula α} {v} (encodes : Encodes file f) (model : Models v f) :
    ∃ a, ∀ clause ∈ file, CNF.Clause.eval a clause := by
  unfold Encodes at encodes
  extract_lets clauses pairs names at encodes
  have hold : Models v clauses := by
    simp only [Models, clauses, List.forall_mem_cons, List.mem_filter, List.mem_map]
    exact ⟨by simp, fun _ ⟨⟨c, hc, e⟩, _⟩ => e ▸ exists_tidy.2 (model c hc)⟩
  simp only [Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at encodes
  refine ⟨fun i => (meaning names (i, true)).Holds v, fun clause mem => ?_⟩
  obtain ⟨⟨clause, literals⟩, pair, rfl⟩ := List.mem_map.1 (List.map_fst_zip encodes.1 ▸ mem)
  obtain ⟨l, hl, holds⟩ := hold literals (List.of_mem_zip pair).2
  obtain ⟨⟨i, positive⟩, hi, rfl⟩ := List.mem_map.1 (List.contains_iff_mem.1 (encodes.2 _ pair l hl))
  exact List.any_eq_true.2 ⟨_, hi, by cases positive <;> simp_all [meaning]⟩

/-! ## The file has no model -/

/-- No model of the file makes all the literals of the cube true. -/
structure Refuted (file : List Numbered) (cube : List Int) : Prop where
  unsat : CNF.Unsat ⟨(file ++ (numbered cube).map ([·])).toArray⟩

def checkProof (file : List Numbered) (cube : List Int) (proof : String) : Bool :=
  LRAT.check ((LRAT.parseLRATProof proof.toUTF8).toOption.getD #[]) ⟨(file ++ (numbered cube).map ([·])).toArray⟩

theorem Refuted.byProof {file cube} (proof : String) (accepted : checkProof file cube proof) : Refuted file cube :=
  ⟨LRAT.check_sound _ _ accepted⟩

/-- Two cubes that differ in their last variable cover the cube without it. -/
theorem Refuted.byCases {file cube} (x : Int) (yes : Refuted file (cube ++ [x])) (no : Refuted file (cube ++ [-x]))
    (positive : 0 < x := by decide) : Refuted file cube := by
  refine ⟨fun a => ?_⟩
  have both := And.intro (yes.unsat a) (no.unsat a)
  have negative : ¬ x < 0 := by omega
  simp only [CNF.eval, List.all_toArray, numbered, List.map_append, List.all_append] at both ⊢
  cases h : a (x.natAbs - 1) <;> simpa [h, positive, negative, -List.all_eq_false, -List.all_eq_true] using both

theorem Refuted.noModel {file} {f : Formula α} (refuted : Refuted file []) (encodes : Encodes file f) (v) :
    ¬ Models v f := fun model => by
  obtain ⟨a, all⟩ := satisfiable encodes model
  have := refuted.unsat a
  simp only [CNF.eval, List.all_toArray, numbered, List.map_nil, List.append_nil] at this
  exact Bool.noConfusion (this.symm.trans (List.all_eq_true.2 all))

end Penult.Sat
