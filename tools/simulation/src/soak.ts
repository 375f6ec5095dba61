import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Measures } from './soak-process.ts'

/** Room for the compiler's own work. At 50,000 keys, a leak of 25 bytes a key is over it. */
export const FLAT_BYTES = 1024 * 1024

/** Runs `keys` short-lived keys through a process of its own. Rejects unless that process exits by itself. */
export async function soak(keys: number): Promise<Measures & { readonly grownBytes: number }> {
  const program = fileURLToPath(new URL('soak-process.ts', import.meta.url))
  const args = ['--expose-gc', '--import', 'tsx', program, String(keys)]
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 50_000 + keys })
  const measures: Measures = JSON.parse(stdout)
  return { ...measures, grownBytes: Math.max(...measures.heapBytes) - (measures.heapBytes[0] ?? Number.NaN) }
}
