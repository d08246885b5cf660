// What a certificate's README says of a claim that is all in one proof by sweeps.

export const FORMULA_NOTES = `The witnesses in \`certificate.json\` are optimal boards. Those with a \`first\` and a \`length\` have a band: the \`length\` lines
from line \`first\` on may be repeated any number of times. The file \`every-length.sweep\` gives the bound at every length.`;

export const RECURRENCE_NOTES = `The file \`every-length.sweep\` counts the boards of every length. The checker tests the recurrence at as many
consecutive lengths as the sweep's loop has states. By the Cayley-Hamilton theorem, it then holds at every later length.`;

export const COUNT_NOTES = `The file \`counts.sweep\` counts the boards, and then those that each symmetry in its \`subject\` keeps. The classes follow by
Burnside's lemma.`;
