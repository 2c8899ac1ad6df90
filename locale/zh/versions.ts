import type { versionTexts as english } from '../en/versions.ts'

export const versionTexts: typeof english = {
  versions: {
    regenerate: '重新生成',
    otherModel: '换一个模型',
    edit: '编辑提问',
    delete: '删除这轮',
    previous: '上一个版本',
    next: '下一个版本',
    position: (position, total) => `第 ${position} 版，共 ${total} 版`,
    answeredBy: model => `由 ${model} 回答`,
    deleted: '这一轮已删除',
    unanswered: '没有回答',
    undo: '撤销',
    withoutImages: '不带图片发送',
    locked: '回答期间不可用',
    why: {
      triggered: '这一轮由提醒或通知触发，没有可编辑的提问',
      goal: '目标推进的轮次不能重新提问，只能删除。',
      empty: '这一轮在记录提问之前就结束了，无法重新提问。',
    },
    turnsLeft: n => `之后的 ${n} 轮留在了原来的版本里。`,
    turnsStay: n => `之后的 ${n} 轮只留在当前版本里。`,
    filesKept: names => `文件没有回滚${names.length > 0 ? `：${names.join('、')}` : ''}。`,
    rowKept: {
      unread: '另一个版本里有新内容，打开之前它会留在侧边栏。',
      schedule: '另一个版本设有提醒，所以仍留在侧边栏。',
      work: '另一个版本会留在侧边栏，直到它的后台任务结束。',
    },
  },
  editor: {
    question: '提问',
    send: '保存并重发',
    shortcut: 'Ctrl 或 ⌘ + Enter',
    image: '图片',
    remove: name => `移除 ${name}`,
    consequence: laterTurns =>
      `这会生成一个新版本。可以随时切回当前版本${laterTurns > 0 ? `，之后的 ${laterTurns} 轮也留在那里` : ''}。`,
  },
  deletion: {
    choices: { 'delete-turn': '删除提问和回答', regenerate: '删除回答并重新生成', 'delete-answer': '只删除回答' },
    callsModel: '会调用模型。',
    noCall: '不调用模型。',
    laterTurnsKept: '之后的轮次会保留。',
    compacted: '这一轮已被压缩进摘要，只能连同之后的全部内容一起删除。',
    notErased: '删除可以撤销。删除不等于抹除：文字仍在 DSH 的日志里，文件也不会回滚。',
  },
}
