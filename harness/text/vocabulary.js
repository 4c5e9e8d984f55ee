// Regular expressions that Python and the page scripts share. Python reads the object as JSON.
export default {
  "reasoningOpens": "<think(?:ing)?>|◁think▷",
  "reasoningCloses": "</think(?:ing)?>|◁/think▷",
  "documentName": "[^\\s.]\\.(?:pdf|docx?|xlsx?|pptx?|md|txt|html?|csv)\\b|《.+》",
  "sourcesTitle": "(?:(?:show|view|hide|see|used|retrieved|cited|relevant|related|top|my|查看|展开|已?找到) ?)?(?:\\d+ ?[个条篇]? ?)?(?:source\\(s\\)|sources?(?: documents?| used| cited| consulted| (?:and|&) (?:references|citations))?|references|citations?|footnotes|bibliography|works cited|(?:retrieved|cited|referenced?|relevant|supporting|source) (?:documents?|passages?|chunks?|context|excerpts?|snippets?)|(?:以上(?:内容|信息|回答))?(?:参考|引用|摘)自|(?:相关|检索到的?|召回)(?:文档|资料|片段)|(?:based on|searched|read) \\d+ (?:sources?|documents?|(?:web ?)?(?:pages?|sites?))|(?:已?(?:参考|引用|阅读|搜索)[了到]?|基于) ?\\d+ ?[个条篇份](?:相关)?(?:资料|文档|网页|来源|内容)?|参考(?:资料|文献|来源|文档|链接|内容|信息|片段|依据)|(?:资料|信息|数据|引用|知识|文档)?来源|引用(?:文档|资料|内容)?|出处|參考(?:資料|文獻|來源)|(?:資料)?來源)(?: ?[(（]?\\d+[)）]?)?"
};
