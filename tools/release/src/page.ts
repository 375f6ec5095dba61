import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import Slugger from 'github-slugger'
import { marked, type Token } from 'marked'
import { published, ROOT } from './workspace.ts'

/** A block of TypeScript in a page. */
export interface Sample {
  readonly page: string
  /** The line of its opening fence. */
  readonly line: number
  readonly code: string
}

function pagesIn(folder: string, recursive = false): string[] {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => relative(ROOT, join(folder, file)))
}

/** Every page of the manual, by its path in the checkout. */
export const pages: readonly string[] = [
  ...pagesIn(ROOT),
  ...pagesIn(join(ROOT, 'docs'), true),
  ...published.flatMap(({ folder }) => pagesIn(folder)),
]

function textOf(page: string): string {
  return readFileSync(resolve(ROOT, page), 'utf8')
}

function flatten(tokens: Token[]): Token[] {
  const all: Token[] = []
  marked.walkTokens(tokens, (token) => void all.push(token))
  return all
}

function tokensOf(page: string): Token[] {
  return flatten(marked.lexer(textOf(page)))
}

/** The blocks of TypeScript in a page. */
export function samplesOf(page: string): Sample[] {
  const fences = textOf(page)
    .split('\n')
    .flatMap((text, index) => (/^[\s>]*`{3,}(ts|typescript)\b/.test(text) ? [index + 1] : []))
  return tokensOf(page)
    .flatMap((token) => (token.type === 'code' && /^(ts|typescript)\b/.test(token.lang) ? [token.text] : []))
    .map((code, index) => ({ page, line: fences[index] ?? 0, code }))
}

/** The anchors that GitHub gives to the headings of a page. */
function anchorsOf(page: string): string[] {
  const slugger = new Slugger()
  return tokensOf(page).flatMap((token) => {
    if (token.type !== 'heading') return []
    const leaves = flatten(token.tokens ?? []).filter((part) => !('tokens' in part))
    return slugger.slug(leaves.map((part) => part.raw).join(''))
  })
}

function resolves(page: string, href: string): boolean {
  const [path, anchor] = decodeURI(href).split('#')
  const target = path ? resolve(ROOT, dirname(page), path) : resolve(ROOT, page)
  return existsSync(target) && (!anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor))
}

/** The relative links and images of a page that lead to no file, or to no heading in it. */
export function brokenLinksOf(page: string): string[] {
  return tokensOf(page)
    .flatMap((token) => (token.type === 'link' || token.type === 'image' ? [token.href] : []))
    .filter((href) => !URL.canParse(href) && !resolves(page, href))
}
