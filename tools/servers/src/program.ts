import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chmod, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'

/** Runs a program to its end, and rejects with its output if it fails. */
export const run = promisify(execFile)

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path))
}

/**
 * A conda prefix cannot be moved, so each installer fills a folder of its own and then links to it.
 * Of two that race, one makes the link, and nobody sees half an installation.
 */
async function install(micromamba: string, condaPackage: string, prefix: string): Promise<void> {
  await mkdir(dirname(prefix), { recursive: true })
  const folder = await mkdtemp(`${prefix}-`)
  const own = join(folder, 'prefix')
  try {
    await run(micromamba, ['create', '-y', '-q', '-p', own, '-c', 'conda-forge', condaPackage])
    await chmod(folder, 0o755)
    await symlink(own, prefix)
  } catch (error) {
    await rm(folder, { recursive: true, force: true })
    if (!existsSync(prefix)) throw error
  }
}

/**
 * The path of a program: on PATH, in the cache, or installed into the cache by micromamba.
 * Otherwise it throws an error whose `code` is `program-missing`.
 */
export async function findProgram(
  program: string,
  condaPackage: string,
  cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
): Promise<string> {
  const prefix = join(cache, 'engang', condaPackage)
  const cached = join(prefix, 'bin', program)
  const found = onPath(program) ?? (existsSync(cached) ? cached : undefined)
  if (found) return found

  const micromamba = onPath('micromamba')
  if (!micromamba) {
    const message = `${program} was not found: put it on PATH, or install micromamba, which then fetches ${condaPackage} from conda-forge.`
    throw Object.assign(new Error(message), { code: 'program-missing' })
  }
  await install(micromamba, condaPackage, prefix)
  return cached
}
