import fc from 'fast-check'

const mark = fc.string({ unit: fc.constantFrom(...'1"#;[]{}nt\\é'), maxLength: 3 })

/** Small JSON values made of the very characters that an encoding might use to keep values apart. */
export const trickyJson = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(mark, fc.constantFrom(null, true, 1, 11, -1, 1.1)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(mark, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
})).value

/** The same value with the keys of every object in reverse order. */
export function reordered(value) {
  if (Array.isArray(value)) return value.map(reordered)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([name, item]) => [name, reordered(item)]),
  )
}
