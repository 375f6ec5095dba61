import { expect, test } from 'vitest'
import { breachOf, refusedWith, tenTimes } from './bounds.ts'

const outcome = (answer, ms, mib) => ({ answer, ms, grownBytes: mib * 2 ** 20 })

test('a refusal must have the right code, and be quick and small', () => {
  const bounds = refusedWith('payload-too-deep')
  expect(breachOf(outcome('payload-too-deep', 300, 120), bounds)).toBeUndefined()
  expect(breachOf(outcome('201', 300, 120), bounds)).toBe('WRONG (201)')
  expect(breachOf(outcome('payload-too-deep', 3_000, 120), bounds)).toBe('TOO SLOW')
  expect(breachOf(outcome('payload-too-deep', 300, 1_024), bounds)).toBe('TOO MUCH MEMORY')
})

test('a cost may grow somewhat faster than the body, but not with its square', () => {
  const bounds = tenTimes(outcome('201', 100, 15))
  expect(breachOf(outcome('201', 1_700, 210), bounds)).toBeUndefined()
  expect(breachOf(outcome('201', 10_000, 150), bounds)).toBe('TOO SLOW')
  expect(breachOf(outcome('201', 1_000, 1_500), bounds)).toBe('TOO MUCH MEMORY')
})

test('a small body that raised no peak leaves room for a large one', () => {
  expect(breachOf(outcome('201', 60, 42), tenTimes(outcome('201', 8, 0)))).toBeUndefined()
})
