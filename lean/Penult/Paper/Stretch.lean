module
public import Penult.Paper.Layering

/-! Repeating one row and one column of a layering gives a layering, so one picture stands for a family of boards. -/
@[expose] public section
namespace Penult.Boards
variable {n extra : Nat} {level : Spot → Nat} {k : Spot}

/-- The line of the picture that line `i` of the board shows, when line `k` has `extra` more copies. -/
def shown (k extra i : Nat) : Nat := if i ≤ k then i else if i ≤ k + extra then k else i - extra

theorem shown_cases (k extra i : Nat) : (i ≤ k ∧ shown k extra i = i) ∨
    (k < i ∧ i ≤ k + extra ∧ shown k extra i = k) ∨ (k + extra < i ∧ shown k extra i + extra = i) := by
  unfold shown; grind only

theorem shown_before {k i} (h : i ≤ k) : shown k extra i = i := if_pos h

theorem shown_after {k i j} (h : k ≤ j) (same : i = j + extra) : shown k extra i = j := by
  have := shown_cases k extra i; omega

theorem shown_lt {k i} (h : k < n) : shown k extra i < n ↔ i < n + extra := by
  have := shown_cases k extra i; omega

theorem total_shown {k} (h : k < n) (f : Nat → Nat) :
    total (n + extra) (fun i => f (shown k extra i)) = total n f + extra * f k := by
  obtain ⟨rest, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt h)
  rw [Nat.add_right_comm, total_split, total_split, total_split k rest, Nat.add_right_comm]
  congr 1; congr 1
  · exact total_congr fun i _ => congrArg f (shown_before (by omega))
  · exact total_congr fun i _ => congrArg f (shown_after (by omega) (by omega))
  · exact total_const fun i _ => congrArg f (by have := shown_cases k extra (k + i); omega)

/-- The spot of the picture that a spot of the board shows. The row and the column through `k` are repeated. -/
abbrev squash (k : Spot) (extra : Nat) (a : Spot) : Spot := (shown k.1 extra a.1, shown k.2 extra a.2)

theorem inside_squash {a} (h : Inside n k) : Inside n (squash k extra a) ↔ Inside (n + extra) a :=
  and_congr (shown_lt h.1) (shown_lt h.2)

theorem Next.squash {a b} (h : Next a b) : Next (squash k extra a) (squash k extra b) := by
  have near (k : Nat) {i j} (h : i ≤ j + 1) : shown k extra i ≤ shown k extra j + 1 := by
    have := shown_cases k extra i; have := shown_cases k extra j; omega
  exact h.imp (fun ⟨same, le, ge⟩ => ⟨congrArg (shown _ extra) same, near _ le, near _ ge⟩)
    fun ⟨same, le, ge⟩ => ⟨congrArg (shown _ extra) same, near _ le, near _ ge⟩

theorem gapCount_stretch (h : Inside n k) (token : level k % 2 = 0) :
    gapCount (n + extra) (fun a => level (squash k extra a)) =
      gapCount n level + extra * total n (fun i => level (i, k.2) % 2 + level (k.1, i) % 2) := by
  have row (r) := total_shown (extra := extra) h.2 fun c => level (r, c) % 2
  have rows := total_shown (extra := extra) h.1 fun r =>
    total n (fun c => level (r, c) % 2) + extra * (level (r, k.2) % 2)
  simp only [gapCount, squash, row]
  rw [rows, total_add, total_add, total_mul, token, Nat.mul_zero, Nat.add_zero, Nat.mul_add, Nat.add_assoc]

/-- The lines through `k` are not on the border, and the column is past the two gaps of the bottom row. -/
abbrev OffBorder (n : Nat) (k : Spot) : Prop := (0 < k.1 ∧ k.1 + 2 ≤ n) ∧ (2 ≤ k.2 ∧ k.2 + 2 ≤ n)

theorem OffBorder.inside (h : OffBorder n k) : Inside n k := by unfold Inside; omega

theorem topOrLeft_squash {a} (h : OffBorder n k) : TopOrLeft (squash k extra a) ↔ TopOrLeft a := by
  have := shown_cases k.1 extra a.1; have := shown_cases k.2 extra a.2
  simp only [TopOrLeft]; omega

theorem Levels.stretch (h : Levels n level) (off : OffBorder n k) :
    Levels (n + extra) fun a => level (squash k extra a) := by
  have inside {a} := (inside_squash (a := a) (extra := extra) off.inside).2
  refine ⟨by omega, fun a ha b next hb => h.smooth _ (inside ha) _ next.squash (inside hb),
    fun a ha side => h.sides _ (inside ha) ((topOrLeft_squash off).2 side), fun c hc => ?_, ?_, ?_⟩
  · have := shown_cases k.2 extra c
    rw [squash, shown_after (j := n - 1) (by omega) (by omega), h.bottom _ ((shown_lt off.inside.2).2 hc)]
    unfold bottomLevel; grind only
  · rw [squash, shown_after (j := n - 2) (by omega) (by omega), shown_before (Nat.zero_le _), h.aboveCorner]
  · obtain ⟨crossed, walls⟩ := h.leftRight
    refine ⟨fun a => crossed (squash k extra a), fun a ha => ?_⟩
    obtain ⟨left, right, step⟩ := walls _ (inside ha)
    have := shown_cases k.2 extra a.2
    exact ⟨fun _ => left (by dsimp only; omega), fun _ => right (by dsimp only; omega),
      fun b next hb => step _ next.squash (inside hb)⟩

/-! ## Chains -/

/-- What passes between neighbouring copies of a line holds for all of its copies. -/
theorem among_copies {k i j} {P : Nat → Prop} (same : shown k extra i = shown k extra j)
    (pass : ∀ x y, x ≤ y + 1 → y ≤ x + 1 → shown k extra x = shown k extra j → shown k extra y = shown k extra j →
      P x → P y) (h : P i) : P j := by
  induction distance : (i - j) + (j - i) generalizing i with
  | zero => exact (by omega : i = j) ▸ h
  | succ d ih =>
    obtain ⟨y, closer, near⟩ : ∃ y, (y - j) + (j - y) = d ∧ ((y = i + 1 ∧ y ≤ j) ∨ (i = y + 1 ∧ j ≤ y)) :=
      if _ : i < j then ⟨i + 1, by omega⟩ else ⟨i - 1, by omega⟩
    have copy : shown k extra y = shown k extra j := by
      clear closer distance
      have := shown_cases k extra i; have := shown_cases k extra j; have := shown_cases k extra y; omega
    exact ih copy (pass i y (by omega) (by omega) same copy h) closer

/-- A step between lines of the picture is shown by a step to some copy of the second line. -/
theorem step_to_copy (k : Nat) {x j} (le : x ≤ shown k extra j + 1) (ge : shown k extra j ≤ x + 1) :
    ∃ i copy, (i ≤ copy + 1 ∧ copy ≤ i + 1) ∧ shown k extra i = x ∧ shown k extra copy = shown k extra j ∧
      (shown k extra j ≠ k ∨ x = shown k extra j → copy = j) := by
  have := shown_cases k extra j
  by_cases same : x = shown k extra j
  · exact ⟨j, j, by omega⟩
  by_cases before : x ≤ k ∧ shown k extra j ≤ k
  · exact ⟨x, shown k extra j, ⟨le, ge⟩, shown_before before.1, shown_before before.2, by omega⟩
  · exact ⟨x + extra, shown k extra j + extra, by omega,
      shown_after (by omega) rfl, shown_after (by omega) rfl, by omega⟩

/-- A chain may not enter a repeated line at an empty cell, for it could not go on to the other copies of that cell. -/
abbrev Survives (k : Spot) (level : Spot → Nat) (a b : Spot) : Prop :=
  level b % 2 = 0 ∨ ((b.1 ≠ k.1 ∨ a.1 = b.1) ∧ (b.2 ≠ k.2 ∨ a.2 = b.2))

/-- A chain in the picture gives a chain to every copy of its last cell. -/
theorem chain_stretch {Edge Edge' : Spot → Spot → Prop} {Source Source' : Spot → Prop} {c}
    (chain : Chain (fun a b => Edge a b ∧ Survives k level a b) Source (squash k extra c))
    (sources : ∀ a, Source (squash k extra a) → Source' a)
    (edges : ∀ a b, Next a b → Edge (squash k extra a) (squash k extra b) → Edge' a b)
    (steps : ∀ a b, Edge a b → Next a b ∧ (level b % 2 = 0 → Edge b b)) : Chain Edge' Source' c := by
  generalize shows : squash k extra c = b at chain
  induction chain generalizing c with
  | source h => exact .source (sources _ (shows ▸ h))
  | @step a b _ edge ih =>
    subst shows
    obtain ⟨next, stay⟩ := steps _ _ edge.1
    obtain ⟨before, copy, close, rfl, same, only⟩ : ∃ before copy, Next before copy ∧ squash k extra before = a ∧
        squash k extra copy = squash k extra c ∧ (level (squash k extra c) % 2 ≠ 0 → copy = c) := by
      obtain ⟨line, le, ge⟩ | ⟨line, le, ge⟩ := next
      · obtain ⟨i, j, near, hi, hj, only⟩ := step_to_copy k.2 le ge
        exact ⟨(c.1, i), (c.1, j), .inl ⟨rfl, near⟩, Prod.ext line.symm hi, Prod.ext rfl hj,
          fun empty => Prod.ext rfl (only (edge.2.resolve_left empty).2)⟩
      · obtain ⟨i, j, near, hi, hj, only⟩ := step_to_copy k.1 le ge
        exact ⟨(i, c.2), (j, c.2), .inr ⟨rfl, near⟩, Prod.ext hi line.symm, Prod.ext hj rfl,
          fun empty => Prod.ext (only (edge.2.resolve_left empty).1) rfl⟩
    have reached : Chain Edge' Source' copy := (ih rfl).step (edges _ _ close (same ▸ edge.1))
    refine Decidable.byCases (fun token => ?_) fun empty => only empty ▸ reached
    have pass {x y} (next : Next x y) (hx : squash k extra x = squash k extra c)
        (hy : squash k extra y = squash k extra c) (h : Chain Edge' Source' x) : Chain Edge' Source' y :=
      h.step (edges x y next (by rw [hx, hy]; exact stay token))
    have ⟨row, column⟩ := Prod.mk.inj same
    exact among_copies (P := fun j => Chain Edge' Source' (c.1, j)) column
      (fun _ _ le ge hx hy => pass (.inl ⟨rfl, le, ge⟩) (Prod.ext rfl hx) (Prod.ext rfl hy))
      (among_copies (P := fun i => Chain Edge' Source' (i, copy.2)) row
        (fun _ _ le ge hx hy => pass (.inr ⟨rfl, le, ge⟩) (Prod.ext hx column) (Prod.ext hy column)) reached)

/-- A layering whose chains survive when the lines through `k` are repeated. -/
structure Stretchable (n : Nat) (level : Spot → Nat) (k : Spot) : Prop extends Levels n level where
  fromSide : ∀ c, Inside n c → level c ≤ 4 → Chain (fun a b => Rises n level a b ∧ Survives k level a b) TopOrLeft c
  toCorner : ∀ c, Inside n c → level c ≤ 4 →
    Chain (fun a b => Rises n level b a ∧ Survives k level a b) (· = (n - 1, n - 1)) c

theorem Stretchable.layering (h : Stretchable n level k) : Layering n level :=
  ⟨h.toLevels, fun c inside known => (h.fromSide c inside known).map id (fun _ _ => And.left) fun _ => id,
    fun c inside known => (h.toCorner c inside known).map id (fun _ _ => And.left) fun _ => id⟩

theorem Stretchable.stretch (h : Stretchable n level k) (off : OffBorder n k) (extra) :
    Layering (n + extra) fun a => level (squash k extra a) := by
  have inside {a} := inside_squash (a := a) (extra := extra) off.inside
  have rises (a b) (next : Next a b) (h : Rises n level (squash k extra a) (squash k extra b)) :
      Rises (n + extra) (fun a => level (squash k extra a)) a b := ⟨next, h.inside.imp inside.1 inside.1, h.levels⟩
  have stay {a} (inside : Inside n a) (known : level a ≤ 4) (token : level a % 2 = 0) : Rises n level a a :=
    ⟨by simp [Next], ⟨inside, inside⟩, known, .inr ⟨rfl, token⟩⟩
  refine ⟨h.toLevels.stretch off, fun c hc known => ?_, fun c hc known => ?_⟩
  · exact chain_stretch (h.fromSide _ (inside.2 hc) known) (fun _ => (topOrLeft_squash off).1) rises
      fun _ _ h => ⟨h.next, stay h.inside.2 h.levels.1⟩
  · refine chain_stretch (Edge := flip (Rises n level)) (h.toCorner _ (inside.2 hc) known) (fun a corner => ?_)
      (fun a b next => rises b a next.symm)
      fun _ _ (h : Rises ..) => ⟨h.next.symm, stay h.inside.1 (by have := h.levels; omega)⟩
    have := shown_cases k.1 extra a.1; have := shown_cases k.2 extra a.2
    simp only [Prod.ext_iff] at corner ⊢
    omega

end Penult.Boards
