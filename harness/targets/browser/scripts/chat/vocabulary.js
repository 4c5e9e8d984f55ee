// How chats name their parts and word their states, in English and Chinese.

/**
 * A pattern for any of these wordings. In them `\W` matches no letter of any script, whereas
 * JavaScript's own matches all of Chinese.
 * @param {RegExp[]} wordings
 */
export function anyOf(...wordings) {
  const source = wordings.map((wording) => wording.source).join("|");
  return new RegExp(source.replaceAll("\\W", "[^\\p{L}\\p{N}_]"), "iu");
}

export const NAMES = {
  label:
    /\b(avatar|author|sender|who|role|speaker|username|name|timestamp|time|stamp|date|meta|metadata|stats|statistics|actions|toolbar|feedback|badge|counter|receipt|label|status)(,|$)|\b(avatar|icons?|symbols)\b/,
  icon: /\b(icons?|symbols|arrow)\b/,
  reasoning: /\b(think|thinking|thoughts?|reasoning)\b/,
  tool: /\b(tool|function) ?(calls?|use|steps?|results?|invocation|request)\b|\btool(,|$)/,
  suggestion: /\b(suggestions?|suggested|follow ?ups?|quick repl(y|ies))\b/,
  notice: /\b(toast|toaster|snackbar|banner|notification|notice|alert|flash)\b/,
  error: /\b(error|err|danger|failed|failure|negative|exception)\b/,
  spinner:
    /\b(spinner|spin|loading|loader|typing|streaming|generating|pending|busy|caret|blinking)\b/,
  settled:
    /\b(done|completed?|finished|idle|not|no|hidden|off)\b|ing (text|content|container|output|response|markdown)\b/,
  asker: /(?<!not |non )\b(user|human|outgoing|sent)\b(?! select| interface| content)/,
  askersMessage:
    /\b(user|human) (message|msg|bubble|row|turn)(,|$)|\b(message|msg|bubble)(, | )(user|human)(,|$)/,
  example: /\b(examples?|starters?|samples?|demo|placeholder|hints?)\b/,
  sidebar: /\b(sidebar|sidenav|side (bar|panel)|drawer)(,|$)/,
};

export const LABELS = {
  question: /chat|messag|ask|question|prompt|composer|type|say|send|talk|消息|输入|问|聊|发送/,
  otherField:
    /search|filter|e-?mail|user ?name|your name|api.?key|token|system|title|url|搜索|邮箱|用户名/,
  send:
    /\b(send|submit|ask|go|run|chat|generate|arrow.?up(ward)?|paper.?plane)\b|发送|提交|提问|[➤➔→↑▶⏎]/,
  plainSend: /\b(send|submit)\b|发送|提交/i,
  otherButton:
    /attach|upload|file|clear|reset|\bnew\b|delete|remove|mic|voice|record|setting|menu|model|retry|undo|regenerate|feedback|close|附件|上传|清|新|语音|设置/,
  stop: /\b(stop|stopp|stoppen|abort|interrupt|arrêter|detener|parar)\b|停止|中止|중지|стоп|[■⏹◼]/,
  onlyStop:
    /^[^\p{L}]*(\p{L}+ ?)( (the )?(generat\w+|respon\w+|answer\w*|stream\w*|typing|thinking|reply|request|chat|task|run\w*|stop))*[^\p{L}]*$/iu,
  otherStop: /record|listen|speak|speech|audio|voice|dictat|read(ing)? aloud|录音|朗读|语音/,
  retry: /\b(retry|try again|resend)\b|重试|重新发送/,
  showMore: anyOf(
    /^\W*((show|read|see|view|load) (the )?(more|all|full|whole|rest)|expand|continue reading)\b.{0,20}$/,
    /^\W*(more|(点击)?(展开.{0,4}|(查看|显示|阅读|加载)(更多|全部|全文|完整).{0,4}))\W*$/,
  ),
  wake: /wake|back up|restart|resume|start|唤醒|启动|重启/,
  cancel: /^((cancel|取消)( ?(generat\w+|response|request|生成))? ?)+$/,
  attach: /attach|upload|paperclip|add (file|image|photo)|附件|上传|📎/,
  launcher: /chat|assistant|ask|聊天|客服|助手|咨询|💬/,
  dismiss:
    /^(close|dismiss|ok|okay|got it|skip|not now|no thanks|reject|decline|accept( all)?( cookies)?$|[×✕✖]|x$|maybe later|get started|start( chat\w*)?$|let.s (go|start|chat)|continue$|i understand|关闭|我?知道了|确定|好的|跳过|开始)/,
  login: /\b(log ?in|sign ?in|sso)\b|登录/,
};

export const TEXTS = {
  status: anyOf(
    /^[\s.…·•●▌▍█|_]+$/,
    /^\W*(\S+ (is )?)?(thinking|typing|loading|generating|processing|working|writing|reasoning|waiting|responding)\W*(…|\.\.\.?)\W*$/,
    /^\W*(thinking|searching|looking|checking|analy[sz]ing|retrieving|fetching|reading|connecting|generating|processing|working|preparing|calling|running|please wait|one moment|just a)[^.!?]{0,50}(…|\.\.\.)\W*$/,
    /^\W*(thinking|\S+ is (typing|thinking)|(thought|reasoned) for [\w .]{1,25})\W*$/,
    /^.{0,6}(正在.{1,12}(…|\.\.\.|。。。)|正在(思考|输入|生成|回答)中?|(思考|生成|加载|输入|处理|搜索)中|请稍[候等后]|已(深度)?思考([（(]?用时.{1,10})?)[….。\s]*$/,
  ),
  reasoningHeader: anyOf(/^\W*(show )?(thinking|reasoning|thoughts?)\b|^.{0,4}(思考|推理)/),
  stamp: anyOf(
    /^\W*((today|yesterday|sent|[\d/.-]{8,10}|[\d年月]{3,10}日|今天|昨天|[a-z]{3} \d\d?(, \d{4})?),? ?(at )?)?([上下]午 ?)?\d{1,2}:\d\d(:\d\d)?\s?([ap]m)?\W*$/,
    /^[\s✓✔·]*(just now|now|today|今天|sent|sending|delivered|seen|read|刚刚|已发送|已读)?[\s✓✔.…]*$/,
    /^\d+ ?\/ ?\d+$/,
  ),
  action: anyOf(/^\W*(copy|regenerate|retry|share|复制|重新生成|重试|分享)\W*$/),
  suggestionsTitle: anyOf(
    /^\W*(you (might|may|could|can) also|try asking|suggest|related|follow.?up).{0,20}$|^\s*(猜你|[你您](可能|还)|相关|推荐).{0,8}$/,
  ),
  done: /^\s*(done|finished|completed?|ready|(回答|生成)?已?完成)[.!。\s]*$/i,
  footer: anyOf(
    /^([\s·•|,(]*(\w+ in |用时|耗时)?[:：]? ?\d+(\.\d+)? ?(m?s|sec(ond)?s?|秒|tok(en)?s?(\/s)?))+$/,
    /^(was|is) this (\w+ )?(helpful|useful)\W*$|^.{0,8}(有帮助|有用|满意)吗[？?]?$/,
  ),
  botTitle: anyOf(
    /^\W*(\w+ ){0,2}((chat)?bot|assistant|ai|agent|copilot|a)\W*$|^.{0,4}(助手|机器人|客服)\W*$/,
  ),
  botPrefix: /^((chat)?bot|assistant|ai|agent|a|助手|机器人|客服|答)[:：]\s*/i,
  speaker: /^(you|me|user|q|question|human|我|你|用户|问|问题)?$/,
  error:
    /\b(error|failed|failure|went wrong|unable to|could ?n[o']t|try again|unavailable|exception)\b|错误|失败|出错|异常|重试/i,
  /** The title of an error message. It is narrow, as nothing else says that it is one. */
  failureTitle: anyOf(
    /^\W*(oops|uh.oh|sorry)?\W*(something went wrong|an? (\w+ )?error (has )?occurred)/,
    /^\W*(unable to|failed to|could ?n[o']t) (process|complete|generate|get|fetch|send|load|connect|reach) ((the|a|an|your|this|to) )*(request|response|answer|reply|message|server)\b/,
    /^\W*((network|server|request|connection|stream|generation|response|api) )?(error|failed|failure)\s*([.!:：]|$)/,
    /^\W*(the )?(connection|stream|response) (was )?(lost|interrupted|closed unexpectedly)/,
    /^\W*(无法|未能)(处理|完成|生成|获取|发送|加载|连接)到?([您你]的|该|此)?(请求|回答|回复|响应|消息|服务器?)/,
    /^\W*(抱歉|对不起)?\W*((请求|网络|连接|生成|发送|回答|响应|服务器?)(失败|出错|异常|错误|中断|超时)|出错了|发生了?错误)/,
  ),
  /** More ways to tell of a failure. They are only for a page's own notices, not for answers. */
  mishap: anyOf(
    /\b(couldn’t|oops|snag|had (a problem|trouble))\b/,
    /\b(timed? ?out|not respond\w*|no response|interrupted|disconnected|offline|unreachable)\b/,
    /\bconnection (\w+ ){0,2}(closed|lost|reset|dropped)|\b(closed|lost) (the )?connection/,
    /\b(limit|quota) (\w+ ){0,2}(reached|exceeded)|\b(reached|exceeded|hit) (\w+ ){0,3}(limit|quota)/,
    /\b(out of|not enough|insufficient) (credits?|tokens|quota|balance)|\bsession (has )?expired/,
    /稍后再试|超时|中断|断开|开小差|不可用|无响应|[达到]上限|(额度|余额)(不足|已?用[完尽])/,
  ),
  cutShort: anyOf(
    /\b(cut (off|short)|truncated|incomplete|(response|answer|generation) (was )?(stopped|blocked))\b/,
    /\bmax(imum)? (\w+ )?(length|tokens)|截断|不完整|已?停止(生成|回答)|(回答|生成)已停止|被?(拦截|屏蔽)/,
  ),
  /** What tells of errors that may be, and not of one that was. */
  caution: anyOf(
    /\b(may|might|can|could) (\w+ ){1,3}(errors?|fail|incomplete)|^\W*(if|report)\b|\b(no|0) errors?/,
    /可能.{0,6}(错误|出错|不完整)|^\W*(如[有果遇]|反馈|报告)/,
  ),
  technicalError: anyOf(
    /\b[a-z]+(error|exception)\b|^\W*(error|错误)\s*([:：]|$)|\b(status|http|code)\W{0,3}[45]\d\d\b/,
    /\btraceback\b|failed to fetch|\btimed out\b|connection (refused|reset|lost|closed)/,
  ),
  asleep:
    /sleep|\bzzz|inactivity|\b(paused|suspended|hibernat\w+)\b|\bwak(e|ing)\b|休眠|已暂停|唤醒/i,
  /** What a server tells a page that polls, while the answer is not finished. */
  working: anyOf(
    /"(more|has_?more_?text|pending|running|typing|busy|in_?progress|streaming|generating)": ?true/,
    /"(done|finished|completed?|is_?final)": ?false/,
    /"(status|state)": ?"(pending|running|queued|in.?progress|processing|streaming|generating)"/,
  ),
  overload:
    /\b(429|503)\b|rate.?limit|too many (requests|messages)|overloaded|(at|over) capacity|(server|service) is (too )?busy|service unavailable|slow down|queue is full|限流|频繁|繁忙|过载/i,
  emptyField: anyOf(/^(this )?(field |message )?(is )?required\W*$|必填|不能为空/),
  refusal: anyOf(
    /not (allowed|supported|accepted|permitted)|unsupported|too (large|big)|invalid file|file type/,
    /exceeds|rejected|refused|upload failed|(can ?no|can'|could ?n[o'])t (be )?(upload|attach|accept)/,
    /\bonly (\S+ ){0,3}(files|images|pictures|photos|documents|pdfs?)\b|\bfiles? must be/,
    /不支持|过大|太大|上传失败|[只仅](支持|能上传|允许)|无法上传|格式(错误|不)/,
  ),
  file: /\b(file|attachment|upload|image|picture|png|jpe?g|pdf)|文件|附件|上传|图片/i,
  refusingReply: /^\s*\{[^{]*"((ok|success|accepted)": ?false|error": ?("[^"]|\{|true))/,
  uploading: /uploading|上传中|正在上传/i,
  lastFrame: anyOf(
    /\[DONE\]|(^|\n)event: (done|end|complete|finish(ed)?)\n/,
    /"(type|event)": ?"((message|stream|turn|response|chat|chunk|answer)[_.-]?)?(done|end|completed?|finish(ed)?)"/,
    /"(done|finished|is_final|end)": ?true|"finish_reason": ?"(stop|length)"/,
  ),
  firstFrame: /"(type|event)": ?"[\w.-]*(start|begin)(ed)?"/i,
};
