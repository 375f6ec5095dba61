import { expect, test } from 'vitest'
import { FLAT_BYTES, soak } from './soak.ts'

test('short-lived keys leave the heap flat, no timer behind, and a process that exits', {
  timeout: 120_000,
}, async () => {
  const { grownBytes, timersMade, timersLeft } = await soak(50_000)
  expect(grownBytes).toBeLessThan(FLAT_BYTES)
  expect(timersMade).toBeGreaterThan(0)
  expect(timersLeft).toBe(0)
})
