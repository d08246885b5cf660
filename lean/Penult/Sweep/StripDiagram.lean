module
public import Penult.Sweep.StripCounts
public import Std.Data.HashMap

/-!
The diagram of a graph whose walks go round and round a cycle of layers. The search for its nodes is not proved. Each
node that it finds carries its true successors, and a test sees that the numbered arcs lead to just those.
-/
@[expose] public section
namespace Penult.Sweep
variable {ν : Type}

structure Graph (ν : Type) where
  starts : List ν
  next : ν → List (Bool × ν)
  final : ν → Bool
  /-- A hint for the search: the layer to put a node in. -/
  layer : ν → Nat

/-- A walk of so many steps leads to a final node, and so many of its marks are tokens. -/
def Graph.Finishes (g : Graph ν) : (steps : Nat) → ν → (tokens : Nat) → Prop
  | 0, v, k => g.final v ∧ k = 0
  | steps + 1, v, k => ∃ arc ∈ g.next v, ∃ rest, g.Finishes steps arc.2 rest ∧ k = rest + arc.1.toNat

structure Entry (g : Graph ν) where
  node : ν
  successors : List (Bool × ν)
  true_successors : successors = g.next node
  arcs : Arcs

variable {g : Graph ν} [DecidableEq ν]

/-- The numbered arcs lead to these successors. -/
def leadTo (next : Array (Entry g)) (arcs : Arcs) (successors : List (Bool × ν)) : Bool :=
  arcs.map (fun arc => (arc.1, next[arc.2]?.map (·.node))) = successors.map fun arc => (arc.1, some arc.2)

/-- Each table leads to the next, and the last to `first`. -/
def linked (first : Array (Entry g)) : List (Array (Entry g)) → Bool
  | [] => true
  | table :: rest => table.all (fun e => leadTo (rest.headD first) e.arcs e.successors) && linked first rest

/-- The counts are those with which the table's nodes finish in so many steps. -/
def Shows (table : Array (Entry g)) (steps : Nat) (x : Counts) : Prop :=
  ∀ i e k, table[i]? = some e → (x.Has i k ↔ g.Finishes steps e.node k)

theorem Shows.along {next : Array (Entry g)} {steps x arcs successors k} (h : Shows next steps x)
    (lead : leadTo next arcs successors) : (countsAlong x arcs).testBit k ↔
      ∃ arc ∈ successors, ∃ rest, g.Finishes steps arc.2 rest ∧ k = rest + arc.1.toNat := by
  have lead := of_decide_eq_true lead
  rw [testBit_countsAlong]
  constructor
  · intro ⟨arc, mem, rest, has, sum⟩
    obtain ⟨⟨_, v⟩, mem, same⟩ := List.mem_map.1 (lead ▸ List.mem_map_of_mem mem)
    obtain ⟨rfl, node⟩ := Prod.mk.inj same
    obtain ⟨e, found, rfl⟩ := Option.map_eq_some_iff.1 node.symm
    exact ⟨_, mem, rest, (h _ e _ found).1 has, sum⟩
  · intro ⟨arc, mem, rest, finishes, sum⟩
    obtain ⟨⟨_, i⟩, mem, same⟩ := List.mem_map.1 (lead.symm ▸ List.mem_map_of_mem mem)
    obtain ⟨rfl, node⟩ := Prod.mk.inj same
    obtain ⟨e, found, node⟩ := Option.map_eq_some_iff.1 node
    exact ⟨_, mem, rest, (h _ e _ found).2 (node ▸ finishes), sum⟩

theorem Shows.line {first : Array (Entry g)} {steps x} (h : Shows first steps x) {tables} (all : linked first tables) :
    Shows (tables.headD first) (steps + tables.length) ((tables.map (·.map (·.arcs))).foldr countsBefore x) := by
  induction tables with
  | nil => exact h
  | cons table rest ih =>
    have ⟨here, later⟩ := Bool.and_eq_true_iff.1 all
    intro i e k (found : table[i]? = _)
    have lead := Array.all_eq_true'.1 here e (Array.mem_of_getElem? found)
    rw [List.map_cons, List.foldr_cons, has_countsBefore, Array.getD_eq_getD_getElem?, Array.getElem?_map, found]
    exact (ih later).along (e.true_successors ▸ lead)

variable [Hashable ν]

/-- The nodes that the search has met, in that order, with the number of each in its layer. -/
structure Numbering (ν : Type) [DecidableEq ν] [Hashable ν] where
  met : Array ν := #[]
  numbers : Std.HashMap ν Nat := {}
  sizes : Array Nat

def Numbering.add (g : Graph ν) : List (Bool × ν) → Numbering ν → Arcs × Numbering ν
  | [], numbering => ([], numbering)
  | (mark, v) :: rest, ⟨met, numbers, sizes⟩ =>
    let fresh := sizes.getD (g.layer v) 0
    let (number, numbering) := match numbers.getThenInsertIfNew? v fresh with
      | (some known, numbers) => (known, Numbering.mk met numbers sizes)
      | (none, numbers) => (fresh, ⟨met.push v, numbers, sizes.modify (g.layer v) (· + 1)⟩)
    let (arcs, numbering) := add g rest numbering
    ((mark, number) :: arcs, numbering)

/-- Breadth-first search, so each layer's entries are made in the order of their numbers. -/
partial def Graph.search (g : Graph ν) (done : Nat) (numbering : Numbering ν) (tables : Array (Array (Entry g))) :
    Array (Array (Entry g)) :=
  match numbering.met[done]? with
  | none => tables
  | some v =>
    let successors := g.next v
    let (arcs, numbering) := numbering.add g successors
    g.search (done + 1) numbering (tables.modify (g.layer v) (·.push ⟨v, successors, rfl, arcs⟩))

def Graph.diagramOf (g : Graph ν) (period : Nat) (root : Arcs) (tables : List (Array (Entry g))) : Option Diagram :=
  let first := tables.headD #[]
  if tables.length = period ∧ leadTo first root (g.starts.map (false, ·)) ∧ linked first tables then
    some ⟨root, tables.map (·.map (·.arcs)), first.map fun e => (g.final e.node).toNat⟩
  else none

def Graph.diagram (g : Graph ν) (period : Nat) : Option Diagram :=
  let found := Numbering.add g (g.starts.map (false, ·)) { sizes := .replicate period 0 }
  g.diagramOf period found.1 (g.search 0 found.2 (.replicate period #[])).toList

theorem Graph.sizes_diagram {period d} (h : g.diagram period = some d) (n k) :
    (d.sizes n).testBit k ↔ ∃ v ∈ g.starts, g.Finishes (period * n) v k := by
  obtain ⟨root, tables, h⟩ : ∃ root tables, g.diagramOf period root tables = some d := ⟨_, _, h⟩
  obtain ⟨⟨rfl, lead, all⟩, same⟩ := Option.ite_some_none_eq_some.1 h
  have shows (n) : Shows (tables.headD #[]) (tables.length * n) (d.lines n d.final) := by
    induction n with
    | zero =>
      intro i e k found
      simp only [← same, Diagram.lines, Counts.Has, Array.getD_eq_getD_getElem?, Array.getElem?_map, found]
      simp [Finishes, Nat.testBit_bool_toNat, and_comm]
    | succ n ih =>
      rw [Diagram.lines_add, Nat.mul_succ]
      subst same
      have := ih.line all
      cases tables <;> exact this
  rw [Diagram.sizes, show d.root = root from same ▸ rfl, (shows n).along lead]
  simp

end Penult.Sweep
