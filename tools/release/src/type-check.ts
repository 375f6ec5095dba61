import { join } from 'node:path'
import ts from 'typescript'
import type { Sample } from './page.ts'
import { packagesIn, published, ROOT } from './workspace.ts'

/** A user's strict project, with none of the checkout's `paths`: `@engang/*` is what was built. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  strict: true,
  skipLibCheck: true,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
}

const FOLDERS = [...published, ...packagesIn('apps', 'tools')].map(({ folder }) => folder)

/** A sample may import any package of the workspace, by either name, and whatever one of them depends on. */
function resolveFromSample(specifier: string): ts.ResolvedModuleWithFailedLookupLocations {
  const name = specifier.replace(/^engang\//, '@engang/')
  for (const folder of FOLDERS) {
    const result = ts.resolveModuleName(name, join(folder, 'sample.ts'), OPTIONS, ts.sys)
    if (result.resolvedModule?.extension.startsWith('.d.')) return result
  }
  return { resolvedModule: undefined }
}

/** Checks each sample as a module by itself, all in one program. Returns the errors as `page:line: message`. */
export function typeErrorsOf(samples: readonly Sample[]): string[] {
  const files = new Map(samples.map((sample, index) => [`/samples/${index}.ts`, sample]))
  const cache = ts.createModuleResolutionCache(ROOT, (file) => file, OPTIONS)
  const host = ts.createCompilerHost(OPTIONS)
  host.readFile = (file) => files.get(file)?.code ?? ts.sys.readFile(file)
  host.resolveModuleNameLiterals = (literals, file, _reference, _options, source) =>
    literals.map((literal) => {
      if (files.has(file)) return resolveFromSample(literal.text)
      const mode = ts.getModeForUsageLocation(source, literal, OPTIONS)
      return ts.resolveModuleName(literal.text, file, OPTIONS, host, cache, undefined, mode)
    })

  const program = ts.createProgram([...files.keys()], OPTIONS, host)
  return [...files].flatMap(([file, { page, line }]) => {
    const source = program.getSourceFile(file)
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      (error) => {
        const within = source?.getLineAndCharacterOfPosition(error.start ?? 0).line ?? 0
        return `${page}:${line + 1 + within}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`
      },
    )
  })
}
