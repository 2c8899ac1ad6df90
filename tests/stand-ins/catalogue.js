// Made-up repositories. Their owner begins with "sample_", so that none is taken for a real project.

const DAY = 24 * 60 * 60 * 1000

const SUBJECTS = [
  [
    'Markdown editor',
    'Markdown 编辑器',
    'markdown editor wysiwyg 编辑器 富文本',
    'inkwell marklet quillpad oldmark heavydoc draftly nibble penfold',
  ],
  [
    'chart library',
    '图表库',
    'chart plot graph visuali 图表 可视化 绘图',
    'plotwise sparkle axisly oldplot bigcanvas trendline dotgrid barnone',
  ],
  [
    'HTTP client',
    'HTTP 客户端',
    'http request fetch rest 请求 网络',
    'fetchling wirelet courier oldwire gatehouse parcelpost pingpong relayer',
  ],
  [
    'database toolkit',
    '数据库工具',
    'database sql orm query 数据库 查询',
    'rowboat tablet querent oldrows warehouse ledgerly keyring schemer',
  ],
  [
    'search engine',
    '搜索引擎',
    'search index fuzzy 搜索 检索 索引',
    'findling needle haystalk oldindex trawler sifter lookout rummage',
  ],
  [
    'test runner',
    '测试框架',
    'test mock assert 测试',
    'proofer checklet assayer oldproof testyard tryout greenlight verily',
  ],
  [
    'general-purpose library',
    '通用库',
    '',
    'toolbelt pocketknife widgetry oldfaithful kitchensink handyman tinker gadgetry',
  ],
].map(([en, zh, words, names]) => ({ en, zh, words: words.split(' ').filter(Boolean), names: names.split(' ') }))

/** The n-th repository of every subject has the n-th of these characters. */
const CHARACTERS = [
  [
    12400,
    3,
    'TypeScript',
    'MIT',
    'The most complete {}, with a plugin for nearly everything. Slow on very large inputs.',
    '功能最全的{}，几乎所有需求都有插件。输入很大时较慢。',
  ],
  [
    3100,
    8,
    'Rust',
    'MIT',
    'A small, fast {} with no dependencies. Covers the basics only.',
    '小巧、快速的{}，没有依赖。只覆盖基础功能。',
  ],
  [
    860,
    1,
    'TypeScript',
    'Apache-2.0',
    'A young {} with the cleanest API here. Still makes breaking changes.',
    '较新的{}，接口最简洁。仍会有破坏性变更。',
  ],
  [
    8900,
    1500,
    'C++',
    'GPL-3.0',
    'Once the standard {}, and well documented. No longer maintained.',
    '曾经最常用的{}，文档完善。已不再维护。',
  ],
  [
    21700,
    20,
    'Go',
    'AGPL-3.0',
    'A {} built for teams and scale. Needs a server of its own.',
    '面向团队和大规模场景的{}。需要单独部署服务。',
  ],
  [
    1900,
    45,
    'JavaScript',
    'BSD-3-Clause',
    'A steady {} that works offline. Its docs are thin.',
    '稳定的{}，可离线使用。文档较少。',
  ],
  [
    240,
    400,
    'Python',
    null,
    'A {} short enough to read in an evening. States no licence.',
    '代码很短、容易读完的{}。没有声明许可证。',
  ],
  [
    5200,
    12,
    'Kotlin',
    'MPL-2.0',
    'A {} that runs on desktop and mobile alike. A large download.',
    '桌面端和移动端通用的{}。体积较大。',
  ],
]

const OWNERS = ['sample_labs', 'sample_works', 'sample_forge']

export const CATALOGUE = SUBJECTS.flatMap((subject, subjectIndex) =>
  CHARACTERS.map(([stars, idleDays, language, license, en, zh], index) => ({
    subject,
    fullName: `${OWNERS[(subjectIndex + index) % OWNERS.length]}/${subject.names[index]}`,
    notes: { en: en.replace('{}', subject.en), zh: zh.replace('{}', subject.zh) },
    fields: {
      description: `A made-up ${subject.en} from the sample catalogue.`,
      stargazers_count: stars + subjectIndex * 37,
      pushed_at: new Date(Date.now() - idleDays * DAY).toISOString(),
      language,
      license: license && { spdx_id: license, name: license },
      archived: idleDays > 1000,
      open_issues_count: Math.round(stars / 60),
      release: stars > 1000 && {
        tag_name: `v${index + 1}.${subjectIndex}.0`,
        published_at: new Date(Date.now() - (idleDays + 14) * DAY).toISOString(),
      },
    },
  })),
)

/** Any query finds something: one that names no subject gets the general one. */
export function subjectOf(query) {
  const score = ({ words }) =>
    words.filter(word => new RegExp(`(?<![a-z])${word}|${word}(?<![a-z])`, 'i').test(query)).length
  return SUBJECTS.reduce((best, subject) => (score(subject) > score(best) ? subject : best), SUBJECTS.at(-1))
}

export const entriesFor = query => CATALOGUE.filter(entry => entry.subject === subjectOf(query))

export const comparisonUrl = subject =>
  `https://blog.example.com/${subject.en.toLowerCase().replaceAll(' ', '-')}-comparison`
