module
public import Penult.Decide
public import Penult.Questions

/-! Winning sets and lines in one form, and a test that two lists of them are the same game. -/
@[expose] public section
namespace Penult
variable {m n : Nat} {puts : Bool} {p : Position m n}

/-- Play ends once `need` of the cells have been played. -/
structure Quota (m n : Nat) where
  cells : List (Cell m n)
  need : Nat

namespace Quota

def whole (set : List (Cell m n)) : Quota m n := ⟨set, set.length⟩

def image (σ : Cell m n → Cell m n) (q : Quota m n) : Quota m n := ⟨q.cells.map σ, q.need⟩

open Classical in
noncomputable def played (puts : Bool) (p : Position m n) (q : Quota m n) : Nat := q.cells.countP fun c => p c ↔ puts

end Quota

abbrev quotaGame (puts : Bool) (quotas : List (Quota m n)) : Game m n where
  puts := puts
  Ended p := ∃ q ∈ quotas, q.need ≤ q.played puts p

instance {quotas} : (quotaGame (m := m) (n := n) puts quotas).Computable where
  decide p :=
    -- A set is given up at its first cell that is not played.
    decidable_of_iff (∃ q ∈ quotas, if q.need = q.cells.length then ∀ c ∈ q.cells, (p c ↔ puts)
        else q.need ≤ q.cells.countP fun c => p c ↔ puts) <| exists_congr fun q => and_congr_right fun _ => by
      rw [show q.played puts p = q.cells.countP fun c => p c ↔ puts from List.countP_congr (by simp)]
      split
      · rw [‹q.need = _›, ← Nat.le_antisymm_iff.trans (and_iff_right List.countP_le_length), List.countP_eq_length]
        simp only [decide_eq_true_eq]
      · rfl

namespace Quota

theorem met_whole {set : List (Cell m n)} : (whole set).need ≤ (whole set).played puts p ↔ ∀ c ∈ set, (p c ↔ puts) := by
  simp only [whole, played]
  rw [← Nat.le_antisymm_iff.trans (and_iff_right List.countP_le_length), List.countP_eq_length]; simp

theorem ended_image {σ} {all : List (Quota m n)} :
    (quotaGame puts (all.map (·.image σ))).Ended p ↔ (quotaGame puts all).Ended (p ∘ σ) := by
  have (q : Quota m n) : (q.image σ).played puts p = q.played puts (p ∘ σ) := List.countP_map
  exact ⟨fun ⟨_, mem, met⟩ => (List.mem_map.1 mem).imp fun q ⟨mem, same⟩ => ⟨mem, by rwa [← same, this] at met⟩,
    fun ⟨q, mem, met⟩ => ⟨_, List.mem_map_of_mem mem, this q ▸ met⟩⟩

/-- Whenever `q` is met so is `r`, even if the cells of `q` outside `r` were among those played. -/
def forces (q r : Quota m n) : Bool := r.need + q.cells.countP (· ∉ r.cells) ≤ q.need

theorem met_of_forces {q r : Quota m n} (distinct : q.cells.Nodup) (h : q.forces r) (met : q.need ≤ q.played puts p) :
    r.need ≤ r.played puts p := by
  classical
  have inside : (q.cells.filter (· ∈ r.cells)).countP (fun c => p c ↔ puts) ≤ r.played puts p := by
    simp only [played, List.countP_eq_length_filter]
    exact List.Nodup.length_le_of_subset ((distinct.filter _).filter _) fun c mem => by simp_all
  have split : q.played puts p ≤ (q.cells.filter (· ∈ r.cells)).countP (fun c => p c ↔ puts) + q.cells.countP (· ∉ r.cells) := by
    unfold played
    induction q.cells with
    | nil => exact Nat.le_refl _
    | cons c rest ih => simp only [List.filter_cons, List.countP_cons]; grind
  have := of_decide_eq_true h
  omega

def hash (q : Quota m n) : Nat := (q.cells.map fun c => (index c + 1) ^ 3).sum

/-- Each quota that can be met forces one of the others. Most are found again by their hash. -/
def covered (quotas others : List (Quota m n)) : Bool :=
  let sorted := buckets hash others
  quotas.all fun q => q.cells.length < q.need ||
    (q.cells.Nodup && ((bucket sorted q.hash).any q.forces || others.any q.forces))

def same (quotas others : List (Quota m n)) : Bool := covered quotas others && covered others quotas

theorem game_eq {quotas others : List (Quota m n)} (h : same quotas others) : quotaGame puts quotas = quotaGame puts others := by
  have ended {quotas others : List (Quota m n)} {p} (h : covered quotas others) :
      (quotaGame puts quotas).Ended p → (quotaGame puts others).Ended p := fun ⟨q, mem, met⟩ => by
    have := List.all_eq_true.1 h q mem
    simp only [Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true] at this
    obtain ⟨distinct, found⟩ := this.resolve_left (Nat.not_lt.2 (Nat.le_trans met List.countP_le_length))
    obtain ⟨r, mem, forces⟩ := found.elim (·.imp fun _ => .imp_left mem_of_bucket) id
    exact ⟨r, mem, met_of_forces distinct forces met⟩
  obtain ⟨one, other⟩ := Bool.and_eq_true_iff.1 h
  exact congrArg (Game.mk puts) (funext fun _ => propext ⟨ended one, ended other⟩)

end Quota

theorem setGame_eq {sets} {quotas : List (Quota m n)} (h : Quota.same (sets.map .whole) quotas) :
    setGame puts sets = quotaGame puts quotas := by
  refine Eq.trans (congrArg (Game.mk puts) (funext fun p => propext ?_)) (Quota.game_eq h)
  simp only [List.mem_map, ← Quota.met_whole]; grind

theorem lineGame_eq {k lines sets} {quotas : List (Quota m n)}
    (h : Quota.same (sets.map .whole ++ lines.map (⟨·, k⟩)) quotas) : lineGame k lines sets = quotaGame true quotas := by
  refine Eq.trans (congrArg (Game.mk true) (funext fun p => propext ?_)) (Quota.game_eq h)
  have whole (set) : (∀ c ∈ set, p c) ↔ (Quota.whole set).need ≤ (Quota.whole set).played true p := by simp only [Quota.met_whole, iff_true]
  have line (line) : Quota.played true p ⟨line, k⟩ = line.countP (fun c => @decide (p c) (Classical.propDecidable _)) :=
    List.countP_congr (by simp)
  simp only [List.mem_append, List.mem_map, whole, ← line]; grind

end Penult
