import type { Store } from '@engang/core/store'
import { beforeAll, describe } from 'vitest'
import { swapLaws } from './store-swap-laws.ts'
import { textLaws } from './store-text-laws.ts'
import { timeLaws } from './store-time-laws.ts'

/** Emulators take many seconds over a 15 MB value. */
const LAW_TIMEOUT_MS = 120_000

/**
 * Declares the vitest tests that every store passes. `createStore` is called once, before the first of them.
 * They write about 25 MB under random keys, and remove nothing.
 * @example storeSuite('memory', () => memoryStore())
 */
export function storeSuite(name: string, createStore: () => Store | Promise<Store>): void {
  describe(`the store laws: ${name}`, { timeout: LAW_TIMEOUT_MS }, () => {
    let store: Store
    beforeAll(async () => {
      store = await createStore()
    })
    describe('swap', () => swapLaws(() => store))
    describe('keys and values', () => textLaws(() => store))
    describe('times', () => timeLaws(() => store))
  })
}
