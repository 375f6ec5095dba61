import { describe, expect, test } from 'vitest'
import { HOSTILE } from './bodies.ts'
import { MAX_REFUSAL_BYTES } from './bounds.ts'
import { BINDINGS, HEAP_CAP_MIB, probe } from './probe.ts'

describe.each(BINDINGS)('%s, under a heap cap', (binding) => {
  test.each(Object.entries(HOSTILE))('refuses %s in bounded memory', async (_, [code, make]) => {
    const { answer, grownBytes } = await probe(binding, make(), HEAP_CAP_MIB)
    expect(answer).toBe(code)
    expect(grownBytes).toBeLessThan(MAX_REFUSAL_BYTES)
  })
})
