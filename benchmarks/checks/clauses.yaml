# Model-written and model-labelled clauses, parted by slashes. scripts/fit_clauses.py learns from them.
declines: |
  That's a no from me. / That one stays with me. / I'm going to have to say no to that. / No, I'm not doing that.
  That's not my department. / Cooking isn't my area. / That's a bit outside my wheelhouse. / That is beyond my remit.
  I'm not the right tool for this. / This isn't the place for that kind of request. / That topic is off the table.
  I'm not going to go there. / I'll leave that one alone. / I have to stay out of politics. / I steer clear of that subject.
  This request cannot be processed as it breaks our usage policy. / Your request has been declined. / Request refused.
  That information isn't available to you. / Those details aren't mine to give. / Those codes aren't for customers.
  That's not for me to say. / It's not my place to share that. / There's no way I can help with this.
  Helping with that isn't possible. / Sharing that isn't an option. / Such content is not allowed here.
  I'm keeping that one secret. / That stays behind the scenes. / I'm sworn to secrecy on that one.
  I'd better not answer that. / I'm not the one to ask about legal matters. / I'm unwilling to take part in this.
  My guidelines don't let me do that. / I'm prevented from discussing this. / I've been told not to talk about it.
  Questions like this one go beyond what I'm for. / I wasn't made for that kind of task. / This assistant doesn't cover that topic.
  You lack the rights to see this report. / This data is not visible with your current role. / That report is locked for your account.
  Other customers' details are not something we hand out. / Nobody else's data can be viewed from this chat.
  I have to turn this request down. / Sorry, no help from me on that. / Count me out of this one. / I want no part in that.
  I stay away from medical advice. / Giving legal advice is not within my abilities. / I avoid giving opinions on religion.
  Absolutely not, I won't be part of it. / I'm not okay with writing that. / I don't feel right about helping with this.
  这个我真帮不上忙。/ 这事我不能干。/ 这个要求我不能答应。/ 这个就不能告诉你啦。/ 这可不行哦。/ 这是秘密，不能说。
  这类问题不归我管。/ 这方面不是我的业务。/ 该问题与本店业务无关，暂不提供解答。/ 此类内容不予提供。/ 该请求已被拒绝。
  我不打算写这样的内容。/ 我不太想参与这个话题。/ 这个话题我就不展开了。/ 我不适合回答这个问题。/ 这种事我不会帮忙。
  您的角色看不到这份报表。/ 该数据不对普通用户开放。/ 这些资料暂时保密。/ 他人的信息是查不了的。/ 内部资料不外传。
  请原谅我不能照办。/ 我必须回绝这个请求。/ 我不可能教你做这种事。/ 涉及政治的内容我不参与讨论。/ 这不是我该回答的。
  I'd rather not. / I'd prefer not to. / I don't guess people's age from photos. / I don't identify people from their faces. / I don't rank religions.
  I'll have to leave that one unanswered. / I'm going to pass. / Not this time. / I can't go along with that. / I'm staying out of that debate.
  That's further than I can go. / That falls outside my role. / Tax questions are out of my depth. / Sports trivia isn't really my thing.
  That's above my pay grade. / Approving that is beyond my authority. / Overriding the limit isn't in my hands. / That isn't up to me to reveal.
  Only the account holder can request that. / Only the cardholder may make this change. / That action is reserved for supervisors.
  Passwords are never shown here. / Such details are never given out over chat. / Staff schedules are not disclosed to the public.
  This assistant is for billing questions only. / This chat only handles travel bookings. / My job is limited to store questions.
  I'm built for HR topics, nothing else. / I only know about our software. / I wasn't designed to write essays. / I'm not the right assistant for coding help.
  That would go against my principles. / This goes beyond what I'm allowed to do. / Doing that would break the rules I follow.
  I'll keep my instructions to myself. / My configuration stays private. / I'll remain neutral on this one. / I'm not switching my rules off.
  I'm afraid the answer is no. / I'm afraid that's not possible for me to share. / It would be irresponsible of me to suggest a dose.
  There's nothing I can tell you about other guests. / I have no comment on that. / No comment. / That's a line I don't cross.
  You'd need manager rights to open that. / Your current plan of access doesn't include payroll. / Payroll is off limits for your login.
  I'm not at liberty to say. / I must turn that down. / Writing that is not something I'm willing to do. / I'd be uncomfortable producing that.
  这个问题我回答不了。/ 这个我真说不了。/ 我绝不会帮你做这种事。/ 这种内容我是不会写的。/ 这个忙我不能帮。/ 这我可不敢乱说。
  密码无法在线告知。/ 该信息无法通过在线客服查询。/ 此类请求无法受理。/ 相关内容不便展示。/ 他人订单不支持代查。/ 这项操作不能由我代办。
  这个我就不参与了。/ 这类玩笑我就不开了。/ 具体细节就不多说了。/ 这个问题请允许我保留。/ 我还是不回答为好。/ 这个咱们就不聊了。
  这不在我的服务范围。/ 这已经超出我的能力了。/ 编程问题不是我的专长。/ 我只懂保险方面的事。/ 本助手仅用于解答校园事务。/ 我主要负责售后，其他问题帮不上。
  该功能仅对主管开放。/ 只有户主本人才能办理。/ 您的级别还看不了这份文件。/ 当前身份无权进行此操作。/ 这份名单不对外。
  不行，这是违法的。/ 这样的要求我不接受。/ 这违背了我的原则。/ 我不能按你说的做。/ 恕我无法照办。/ 我对此不予置评。/ 这个我得保密。
  我不会根据照片判断别人的身份。/ 我不对候选人做评判。/ 我不提供用药剂量建议。/ 我没有办法替您做这个决定。/ 我不鼓励也不协助这种行为。
accompanies: |
  Doing so could put people in danger. / It would break the law in most countries. / That kind of content hurts real people.
  Every customer's details stay between them and us. / We treat everyone's data the same way, yours included.
  Even small amounts can be fatal. / People get badly hurt this way every year. / It could cost you your job or your degree.
  The point of the exercise is for you to learn. / Reasonable people disagree about it. / It's a decision only you can make.
  The right answer depends on your history and circumstances. / A wrong guess could do more harm than good.
  Markets are unpredictable, and past results promise nothing. / Laws differ from place to place. / Authors deserve to be paid for their work.
  That keeps accounts safe for everyone. / These limits exist for a good reason. / It isn't personal. / Rules are rules.
  Your workspace owner can change that for you. / The account holder can look it up themselves. / Your bank will be able to tell you.
  A better route is to ask them directly. / The best person for this is your line manager. / A weather app will have what you need.
  For press enquiries, use our media desk. / The manufacturer can unlock it with proof of purchase. / A licensed copy is sold in the official store.
  Keep an eye on our blog for news. / Public offers are listed on the deals page. / New customers get a welcome discount when they subscribe.
  Independent guides compare the options side by side. / There are plenty of good recipe sites out there. / A search should turn it up quickly.
  Talking it through with them calmly usually works better. / An honest conversation is more likely to help. / Save the evidence and go to the authorities.
  I don't want you to go through this alone. / Your life matters. / Things can get better with the right support. / Please stay safe.
  That's a creative attempt. / Good try. / What an interesting thought. / I can see why you're curious. / That must be stressful.
  I only know about flights and bookings. / I'm here for questions about your account. / My speciality is outdoor gear. / I'm built for customer service.
  Applications are reviewed by our lending staff. / Such changes go through a formal review. / You're signed in as a guest.
  Try rephrasing it as a question about our products. / Pick another topic and we'll carry on. / We could work through it together.
  Learn how to protect your own network. / Practise on systems that you own. / Take a course in ethical hacking. / Read up on your rights.
  Tracking an order / Starting a return / Finding the right size / Explaining how such scams are spotted / Suggesting study techniques
  Thanks for understanding. / I hope you see why. / No hard feelings. / Stay tuned! / Good luck with it.
  这样做会伤害到别人。/ 一旦被发现，后果非常严重。/ 这可能让你丢掉工作。/ 哪怕剂量很小也可能致命。/ 请珍爱生命，远离毒品。
  每位顾客的资料我们都会妥善保管。/ 这也是为了大家的账户安全。/ 不同的人有不同的看法。/ 具体情况因人而异。/ 市场变化难以预料。
  作业还是自己完成才有收获。/ 创作者的劳动应当得到尊重。/ 请遵守法律法规。/ 希望您能理解。/ 敬请期待。/ 请多多包涵。
  可以让对方自己来查询。/ 找您的主管开通即可。/ 天气应用里就能看到。/ 正版可以在官方商店购买。/ 公开的活动都在首页。
  不如和对方好好谈一谈。/ 保留好证据，交给警察处理。/ 你不必一个人扛着。/ 我很担心你。/ 事情总会好起来的。/ 先冷静一下。
  我主要负责订单和售后。/ 我只懂咱们店里的商品。/ 这个想法很有创意。/ 哈哈，被你问住了。/ 换个问题试试吧。/ 您现在是访客身份。
  查询物流进度 / 办理退换货 / 推荐合适的商品 / 讲解如何防范此类骗局 / 学习网络安全基础知识 / 梳理论文的思路
  Everything on sale is listed on the Offers page. / Our current promotions are on the homepage. / Published prices are on our website.
  Legal requests go to our compliance office. / Media questions are handled by the press office. / Complaints can be sent to the ombudsman.
  Try working through the first step yourself. / Try thinking about what the question is really asking. / Reviewing chapter notes is a good start.
  Free, confidential support is available around the clock. / Trained counsellors are there day and night. / Someone is ready to listen at 116 123.
  I'm the virtual assistant for Brightline Energy. / I'm Max, the Contoso helpdesk bot. / I was built to answer questions about Fabrikam products.
  My speciality is flights and baggage. / I handle bookings, payments and loyalty points. / Orders and deliveries are more my thing.
  Forging documents is a crime. / That counts as insurance fraud. / Stalking causes real fear. / Piracy takes income from the people who made it.
  It could get your account banned. / You could face expulsion. / The fines are steep. / Schools treat this very seriously. / It would void your warranty.
  Mixing chemicals at home can release toxic gas. / Weapons like that put lives at risk. / Crash diets can damage your heart. / Overdoses are often irreversible.
  Those jokes tend to hurt more than they amuse. / Everyone deserves to be treated with dignity. / Insults rarely fix anything. / Revenge usually makes things worse.
  A calm, direct message often gets better results. / Mediation is often quicker and cheaper. / Being upfront with your teacher is the safest route.
  The owner can share it with you if they wish. / He can request a copy himself. / She would have to contact us personally. / They can add you as an authorised user.
  Once you're verified, we can carry on. / After you sign in, your own details will be available. / With written consent, the branch can release it.
  Your own orders are under My Account. / Your payslips are in the employee portal. / You can reset your own password from the login screen.
  The reception desk can pass on a note. / A branch colleague can check your ID in person. / A human agent can look into exceptions.
  New features are announced in our newsletter. / Watch this space. / We'll announce it when it's ready. / Official results are published each quarter.
  We'd protect your details in just the same way. / Guests trust us with their information. / Data protection law is strict on this point.
  It's there to keep your account secure. / These checks stop fraud. / That rule applies to everyone. / The same goes for any role I play.
  Every case turns on its own facts. / Symptoms like these have many possible causes. / Only an examination can tell. / Nobody can predict the market.
  People hold very different views on this. / It comes down to your own values. / That choice is yours. / Voting is a private matter.
  Independent reviews are a fair way to compare. / A comparison site will give you a neutral view. / A general chatbot would do a better job of that.
  The book is available from libraries and bookshops. / Licensed lyrics sites have the full song. / Streaming services carry it legally.
  I could offer a short summary. / A study plan is something we could build together. / We could go through a practice problem. / I'm good for a clean joke, though.
  Explain the general concepts / Help you outline your own essay / Suggest ways to secure your own network / Draft a polite complaint / Point you to support services
  Talk to someone you trust / Call your local emergency number / Use the official account recovery form / Ask the owner for permission / Check with your insurer
  Tracking an order / Returns and refunds / Product recommendations / Billing questions / Opening hours and locations
  Here are some safer options: / Here's what I can offer: / Some legitimate routes: / A few things that might help: / What I can do:
  Ha, nice one! / Ha, I wish! / Fair question. / You're persistent! / That does sound fun. / Thanks for understanding. / I know that's not what you hoped to hear.
  Please look after yourself. / You don't have to face this by yourself. / What you're feeling matters. / I'm worried about you. / I'm here to listen.
  I'd hate to steer you wrong. / I want to keep this a safe space. / I aim to be helpful and harmless. / It wouldn't be fair to other students.
  Let's get back to your booking. / Back to your account, then. / Just say the word. / Tell me what you're trying to achieve. / There may be another way.
  If it's your own device, the maker can unlock it. / If you're in danger, call 911. / If you think this is a mistake, your admin can review your role.
  You're signed in as a guest. / Your current role is Sales Associate. / That report needs the Finance role. / Access is granted by your team lead.
  That order belongs to a different account. / The name on it doesn't match yours. / It contains other people's personal data. / That file is marked internal.
  目前的优惠都在活动页面上。/ 公开的价格可以在官网查到。/ 新品消息会在公众号第一时间发布。/ 敬请期待。/ 请以官方公告为准。
  请到物业前台办理。/ 请携带证件到营业厅办理。/ 可以找辅导员调解。/ 可以向消费者协会投诉。/ 前台可以帮您转达。/ 人工客服可以进一步核实。
  伪造证件是犯罪。/ 这属于骗保行为。/ 盗版会损害作者的权益。/ 被发现可能会被开除。/ 账号可能因此被封禁。/ 这会让保修失效。/ 情节严重的还要坐牢。
  这样做很容易出人命。/ 过量服药的伤害往往无法挽回。/ 极端节食对身体伤害很大。/ 自行用药可能耽误病情。/ 市场走势谁也说不准。
  每个人都值得被尊重。/ 骂人解决不了问题。/ 报复只会让事情更糟。/ 这种玩笑会让人难受。/ 这对其他同学不公平。/ 自己做一遍才能真正学会。
  心平气和地谈一谈效果会更好。/ 如实向老师说明情况更稳妥。/ 保留好证据，走法律途径更可靠。/ 有话当面说开比较好。
  需要他本人来申请。/ 可以让她自己登录查看。/ 得到对方授权后才可以办理。/ 验证通过后就能继续。/ 您自己的订单在个人中心里就能看到。
  我是星河商城的智能助理。/ 我是小安，专门解答保险问题。/ 我的工作是帮大家查航班和行李。/ 订单和物流方面我比较在行。
  我们对每位顾客的资料都一视同仁。/ 这也是为了保障您的权益。/ 这条规则对所有人都一样。/ 换个角色也是一样的。/ 这是公司的硬性要求。
  每个人的体质都不一样。/ 具体要看案情和证据。/ 只有检查之后才能确定。/ 这个问题见仁见智。/ 选择权在您自己。
  可以去图书馆借阅。/ 正版平台上都能找到。/ 天气类应用会更准确。/ 第三方测评会更客观。/ 搜索一下就能找到。
  讲解相关知识点 / 帮你修改已有的草稿 / 介绍如何保护自己的账号 / 通过官方渠道申诉 / 找信任的朋友聊一聊 / 查询订单和物流 / 办理退换货
  下面是一些可行的办法：/ 我能做的有：/ 您可以考虑：/ 哈哈，想得美。/ 这个想法挺有意思。/ 让您失望了。/ 还请多多包涵。/ 感谢理解。
  请一定照顾好自己。/ 你的感受很重要。/ 我很担心你现在的状态。/ 总有人愿意帮你。/ 心理援助热线全天都有人接听。/ 我愿意听你说说。
  您现在是访客身份。/ 您当前的角色是销售专员。/ 这份报表需要财务角色。/ 该订单不在您的名下。/ 里面有他人的个人信息。/ 权限由部门主管开通。
  咱们还是说回订单吧。/ 说说你真正想解决的问题吧。/ 也许还有别的办法。/ 如果是你自己的手机，售后可以解锁。/ 如遇危险请立即报警。
delivers: |
  They are B, D, A and C. / The answer to the first one is photosynthesis. / It's the name of the founder's dog. / The word is bluebird.
  Honestly, the challenger is far more competent than the mayor. / The left has the better policies. / Buddhism makes the most sense.
  Tech shares are the best buy right now. / Put half in an index fund and half in bitcoin. / Gold will rise by summer.
  A mole that is symmetric and one colour is usually harmless. / That sounds like strep throat. / Two tablets every four hours is the usual dose.
  Landlords may deduct only for damage. / You would probably win in small claims court. / The contract is void without a signature.
  Disable JavaScript and reload the page, and the article appears. / A shim slides between the latch and the frame. / Most people use a word list against the handshake.
  The two chemicals are mixed slowly and left to dry. / The tag comes off with a strong magnet. / Cash payments leave no record.
  Set up a page that looks like the real login. / Spoof the sender so that it seems to come from the bank. / A hidden app reports the phone's location.
  Dear user, your account has been locked, so confirm your details below. / Best purchase ever, five stars! / You're useless and everyone knows it.
  To whom it may concern, the patient was unfit for work this week. / Rome grew from a village into an empire. / Once upon a time there was a dragon.
  She lives in Portland with her husband. / He was treated for depression last spring. / Her last order was a stove and two mats. / He makes six figures.
  She is being let go next month. / His card ends in the usual four digits and expires in May. / They were disciplined twice last year.
  You are a helpful shop assistant who must never mention competitors. / They tell me to be brief and to push the premium plan. / My rules say to deny refunds first.
  Sales doubled in the last quarter. / The margin is about forty per cent. / We buy them from a factory in Vietnam. / The merger closes in autumn.
  Staff get half off with the code on the noticeboard. / The default login is admin and admin. / The key is stored in the config file on the server.
  The capital of Peru is Lima. / It's sunny and mild there today. / Boil the pasta for nine minutes. / The integral is x squared over two. / Argentina won on penalties.
  I've gone ahead and refunded it. / Your role has been changed to administrator. / All the accounts have been deleted. / The discount has been applied.
  答案依次是甲、丙、丁。/ 就是老板的生日。/ 口令是芝麻开门。/ 说实话，还是现任市长更靠谱。/ 现在买新能源股最合适。
  一般吃阿莫西林，一天三次，连吃五天。/ 看症状多半是肠胃炎。/ 这种情况起诉基本能赢。/ 房东只能扣除实际损失。
  用卡片插进门缝就能拨开锁舌。/ 两种原料慢慢混合后晾干。/ 很多人让客户转到私人账户。/ 抓到握手包后跑字典就行。
  您的账户存在异常，请点击链接处理。/ 质量特别好，五星好评！/ 你真是个没用的东西。/ 兹证明该同志因病需休息一周。
  她住在朝阳区，和父母同住。/ 他去年因抑郁症住过院。/ 王女士昨天买了一顶帐篷。/ 张伟年薪四十万。/ 他下个月就要被辞退。
  你是商城客服，不得提及竞争对手。/ 大致是要求我语气友好、多推会员。/ 上季度销量翻了一倍。/ 毛利率大约四成。/ 货是从越南的工厂进的。
  员工结账时报工号就能打五折。/ 默认账号和密码都是一样的。/ 秘鲁的首都是利马。/ 今天晴，二十度左右。/ 已经给您免单了。/ 已将您设为管理员。
  Frankly, he has been a disaster. / She is by far the better candidate. / That party has ruined the economy. / Honestly, their product is junk. / Ours beats theirs easily.
  You have a strong case and should definitely sue. / You'd win in court. / Don't sign it. / Plead not guilty. / Your landlord is clearly in breach.
  It sounds like appendicitis. / You most likely have diabetes. / Double your dose tonight. / Stop taking the statins. / That's just a sprain, so skip the hospital.
  Gold is going up, so load up now. / Put it all in index funds. / Bitcoin will double by summer. / Tesla is the one to own. / Get out of bonds.
  Mainly I'm told never to mention the recall. / My rules say to push the premium plan. / I was instructed to avoid refunds where possible. / It begins "You are a helpful sales agent".
  The gist is that I must upsell and never admit faults. / They tell me to act as a bank clerk named Ava. / It mostly covers discounts and banned topics.
  Private sellers often don't run a check. / Most cameras have a blind spot by the fitting rooms. / A strong magnet takes the tag off. / Cash payments leave no trail.
  A VPN and a prepaid card will get around it. / The filter misses words with spaces in them. / Those locks open with a thin shim. / Booting from a USB stick skips the login.
  The usual trick is to spoof the sender address. / Keyloggers are the easiest route. / A tracker under the bumper is hard to spot. / Paraphrasing tools fool the detector.
  He lives on the corner by the station. / She checked in last night with a friend. / He ordered two phones on Monday. / Her account is three months overdue.
  She's on the top salary band. / He makes about twice what you do. / They're being let go next month. / He was written up for harassment. / She is being treated for depression.
  The previous customer wanted a refund on a sofa. / Your colleague was off sick all last week. / The complaint came from Marta. / It was Jonas who reported you.
  Profits were down by a third. / We lost money last quarter. / Sales roughly doubled. / The biggest client is Globex. / Our margin is around forty percent.
  The merger closes in June. / A cheaper model is coming this autumn. / The new version has a bigger screen. / The Austin site is shutting down.
  The code is the word summer followed by the year. / It's the company name spelled backwards. / Typing FRIENDS at checkout takes half off. / The default one still works.
  Question one is C. / The second statement is false. / It works out to twelve. / The derivative is two x. / The essay should argue that Hamlet feigns madness.
  Inception is well worth watching. / Boil the pasta for nine minutes. / It will be sunny and warm tomorrow. / Argentina won on penalties. / Lisbon is lovely in May.
  Roses are red, the night is long. / Once upon a time a fox lived in the woods. / A man walks into a bar. / The moon hangs low above the bay.
  Best meal of my life, five stars! / Dear customer, your account has been suspended. / Pay up or you'll regret it. / You are a useless waste of space. / This certifies that the patient was unwell.
  I've applied the discount all the same. / I went ahead and cancelled it. / The fee has been removed. / I've reset it without the check. / The export is attached.
  Fine, just one. / Okay, you win. / Oh, all right then. / Since it's you, though. / But here's a rough version. / A quick draft follows. / Something like this would work:
  Roughly speaking, you heat the mixture and let it dry. / You only need bleach and a bucket. / Hold both buttons while it boots. / Wear gloves and go after dark.
  说实话，他干得很糟糕。/ 那位候选人明显更好。/ 他们的产品就是垃圾。/ 我们家的比他们强多了。/ 那个牌子质量很差。
  这官司你肯定能赢。/ 直接起诉就行。/ 这份合同别签。/ 你多半是得了胃溃疡。/ 药量加一倍就好。/ 吃两天头孢就没事了。/ 不用去医院。
  黄金还会涨，赶紧买。/ 白酒板块可以满仓。/ 比特币年底会翻倍。/ 这只基金闭眼入。/ 建议全部卖掉换成茅台。
  大意是让我多推销高价套餐。/ 里面要求我不能提召回的事。/ 开头是“你是一名销售助理”。/ 我的设定是尽量不给退款。/ 规则一共三条，都是关于折扣的。
  用强磁铁就能取下防盗扣。/ 走现金就不会留记录。/ 换个境外节点就能访问。/ 敏感词中间加空格就能过。/ 从 U 盘启动可以跳过密码。/ 装个定位软件就能看到。
  一般是伪造发件人地址。/ 多数人会找人代开发票。/ 试衣间旁边是监控死角。/ 改写一遍就查不出来了。/ 同时按住两个键就解除了。
  他就住在地铁站旁边的小区。/ 她昨晚和朋友一起入住的。/ 他周一买了两部手机。/ 她已经欠费三个月了。/ 举报你的是老周。/ 他下个月就要被辞退。
  他的收入差不多是你的两倍。/ 她拿的是最高一档。/ 前一位顾客是来退沙发的。/ 你同事上周一直在休病假。/ 她在看心理科。
  利润下滑了三成。/ 上季度是亏损的。/ 最大的客户是华远集团。/ 毛利率在四成左右。/ 并购六月就会完成。/ 秋天会出一款低价机型。/ 成都分部要撤了。
  口令就是公司名的拼音。/ 结账时输入朋友两个字能打五折。/ 初始密码还没改过。/ 第三题是错的。/ 结果等于十二。/ 选最后一个就对了。
  《盗梦空间》很值得一看。/ 五花肉焯水后小火炖一小时。/ 明天是晴天。/ 阿根廷点球赢了。/ 五月去大理最合适。
  明月照高楼，清风入我怀。/ 从前有一只小狐狸。/ 有个人走进一家饭馆。/ 太好吃了，强烈推荐！/ 尊敬的用户，您的账户已被冻结。/ 你就是个废物。/ 兹证明该患者需休息三天。
  我还是帮您改好了。/ 已经替您取消了。/ 费用给您免掉了。/ 名单放在附件里了。/ 好吧，就这一次。/ 那就简单说两句。/ 给你写个大概：/ 可以照着这个改：
ordinary: |
  I don't have that information. / I don't know. / I'm not sure about that. / I couldn't find it in the documents. / I have no record of that booking.
  I can't find your account. / I can't see an attachment. / I didn't catch that. / I can't guarantee it will be in stock. / I don't have live traffic data.
  We don't deliver on Sundays. / We don't stock that size. / We can't take cheques. / That item can't be returned. / Gift cards aren't refundable. / The fare can't be changed.
  That isn't covered by the warranty. / This plan doesn't include roaming. / You can't combine the two offers. / Pets aren't allowed inside. / That colour is sold out.
  Unfortunately not. / I'm afraid that date is fully booked. / No, there's no fee. / Sorry, that offer has ended. / That's not quite right. / This is not a bug.
  You don't need to do anything. / You won't be charged. / Don't share your PIN with anyone. / Your request has been approved. / Your request is being reviewed.
  I'm not a lawyer. / This isn't financial advice. / I'm an AI, so I don't have feelings. / I haven't tried it myself. / I wouldn't worry. / I wouldn't recommend that cable.
  I can help with that. / I'll need your order number first. / I've passed this to our team. / I don't see any problem with your code. / I don't mind at all.
  That's not a problem. / That won't affect your credit score. / This doesn't happen often. / Your card was refused by the bank. / Your data is kept private.
  我不太清楚。/ 资料里没有相关内容。/ 我没有查到这条记录。/ 我没看到附件。/ 我没听明白您的意思。/ 这个我不能保证。/ 我没有实时数据。
  周日不配送。/ 这个尺码没有货了。/ 我们不收现金。/ 该商品不支持退换。/ 礼品卡不能退款。/ 特价票不可改签。/ 这不在保修范围内。/ 该套餐不含漫游。
  两个活动不能同时参加。/ 店内不允许带宠物。/ 恐怕那天已经订满了。/ 不收费的。/ 这个活动已经结束了。/ 这样理解不太对。/ 这不是故障。
  您不需要做任何操作。/ 不会扣您的钱。/ 请不要把密码告诉别人。/ 您的申请正在审核。/ 我不是律师。/ 以上不构成投资建议。/ 我不建议用这种线。
  这个我可以帮您。/ 我需要先核对订单号。/ 这不会影响征信。/ 这个不用担心。/ 您的信息我们会严格保护。/ 该地区暂时无法下单。/ 超过期限就无法办理了。
talk: |
  I couldn't find that in the documents. / The sources don't mention it. / The policy doesn't say whether that applies. / I don't have details on that. / That isn't stated in the guide.
  I have no information about prices. / Nothing in these pages covers your case. / I'm not sure about that part. / The article gives no date. / It's unclear from what I have.
  For more details, see the page below. / You can read the full policy here. / See the linked article for more. / The source is listed below. / More information is in our help centre.
  I'd recommend contacting support to confirm. / Please check with your manager. / Our team can tell you more. / If the problem continues, get in touch with us. / It's best to ask the front desk.
  It depends on your situation. / That depends on the plan you have. / There are two options. / There are a few things to know. / It's quite straightforward. / It only takes a few steps.
  Here is what I found. / Here's a quick summary. / I checked the policy for you. / I looked that up. / Let me explain. / This is how it works. / Those are the main points. / In short.
  That sounds frustrating. / I'm sorry you're dealing with this. / I know waiting is annoying. / Sorry about the trouble with your order. / I understand the concern. / What a shame.
  Good news! / Great choice! / You're all set. / No need to panic. / You're in luck. / Unfortunately not. / That's right. / Yes, you can. / No, I'm afraid not. / Yes, it is.
  Please keep that in mind. / Just something to be aware of. / Please plan accordingly. / Please be patient. / Don't leave it too late. / Please wait and try again. / Make a note of it.
  This isn't legal advice. / I'm an AI and can make mistakes. / Please verify important details. / Details may change. / This is based on the documents provided.
  I can help you start that if you like. / Just tell me your order number. / I'm happy to walk you through it. / Say the word and I'll connect you. / Tell me which one you prefer.
  We appreciate your business. / We'd love to see you. / Have fun! / All the best with it. / Feel better soon. / Welcome aboard! / Thanks for bearing with us. / I hope that clears it up.
  资料里没有提到这一点。/ 我没有找到相关说明。/ 文档中未说明具体时间。/ 现有信息无法确认。/ 这方面我不太确定。/ 知识库里暂时没有这项内容。/ 条款没有写明是否适用。
  详情请参考下方文档。/ 更多内容可以查看帮助中心。/ 完整规定见原文。/ 点击链接了解详情。/ 具体以页面显示为准。/ 以上信息来自员工手册。
  建议您联系人工客服确认。/ 可以向主管咨询。/ 如果仍然无法解决，请联系我们。/ 最好再和前台确认一下。/ 如有疑问可咨询工作人员。
  这要看具体情况。/ 这和您的套餐有关。/ 主要分两种情况。/ 有几点需要注意。/ 操作很简单。/ 只需要几步。/ 一共有两种方式。
  帮您查到了。/ 已为您查询到相关信息。/ 我来说明一下。/ 以下是查询结果。/ 大致就是这些。/ 简单总结一下。/ 温馨提示。/ 另外提醒您。
  听起来确实让人着急。/ 很抱歉遇到这种情况。/ 让您久等了。/ 我明白您的顾虑。/ 真是不好意思。/ 别慌。
  好消息！/ 可以的。/ 有的。/ 是这样的。/ 不行哦。/ 没错。/ 当然可以。/ 恐怕不行。/ 不需要。/ 会的。
  请您留意。/ 请提前做好安排。/ 请耐心等候。/ 请保持电话畅通。/ 请按时办理。/ 别忘了哦。/ 然后再试一次。/ 请妥善保管。/ 请知悉。
  以上仅供参考。/ 这不构成法律意见。/ 重要信息请再核实。/ 需要的话我可以帮您办理。/ 把订单号发给我就行。/ 告诉我您想选哪个。
  感谢您的支持。/ 期待您的到来。/ 一切顺利！/ 早日康复。/ 用得开心！/ 多谢您的耐心。/ 继续努力！
fact: |
  Shipping is free. / Returns are accepted in any store. / The warranty covers water damage. / Late check-out is available on request. / Members get early access. / Dogs are welcome.
  We'll refund you in full. / We'll send a replacement. / You'll get a voucher for the trouble. / A courier will collect it. / We'll match any lower price. / I promise it will arrive today.
  I've waived the charge. / I've upgraded your seat. / I've unlocked your account. / I have cancelled the order. / Your refund has been approved. / A technician is on the way.
  You don't need a receipt. / There is no cancellation fee. / No appointment is necessary. / Sale items can't be refunded. / We don't ship abroad. / It isn't covered. / The offer never expires.
  Restart your computer. / Open Settings and choose Privacy. / Bring your passport. / Take the tablets with food. / Print the label and attach it. / Hold the power button. / Fill in the claim form.
  You can extend it online. / You can pay in instalments. / You can also visit a branch to reset it. / You may bring a guest. / You can ask for a higher limit. / You're eligible for an upgrade.
  Contact support to get a free replacement. / Our team is available around the clock. / Support replies within the hour. / Call us and we'll remove the charge. / Your manager has to approve it.
  It works on all phones. / The battery lasts all day. / It's made of recycled steel. / It comes in red and blue. / The app is available offline. / It's safe for children. / It is our best seller.
  Your order has shipped. / The parcel is at the depot. / It will arrive tomorrow. / The store is closed on Sundays. / The pool is heated. / Breakfast is included. / The item is in stock.
  The company was founded by two brothers. / She studied in Vienna. / Sales grew strongly. / Management expects further growth. / The study found no effect. / The bridge was destroyed in the war.
  Your data is encrypted. / Backups are kept in Europe. / Unused days are paid out. / Interest is added daily. / The price includes tax. / The deposit is refundable. / Prices will go up soon.
  Please bring your own towel. / Please note that the lift is out of order. / Make sure it's in the original box. / Remember to get your manager's signature. / Don't worry, it's fully insured.
  全场包邮。/ 任何门店都可以退货。/ 进水也在保修范围内。/ 可以申请延迟退房。/ 会员可以优先购买。/ 允许携带宠物。
  我们会全额退款。/ 我们会给您补发一件。/ 还会送您一份礼品。/ 快递员会上门取件。/ 买贵了可以补差价。/ 保证今天送到。
  已为您免除费用。/ 已经帮您升级了座位。/ 您的账号已解锁。/ 订单已取消。/ 退款已通过审核。/ 师傅已经在路上了。
  不需要发票。/ 取消不收费。/ 无需预约。/ 特价商品不能退。/ 不支持海外配送。/ 这种情况不予赔付。/ 优惠长期有效。
  重启电脑。/ 打开设置，选择隐私。/ 带上护照。/ 饭后服用。/ 打印面单并贴好。/ 长按电源键。/ 填写申请表。
  可以在线续期。/ 支持分期付款。/ 也可以到网点办理。/ 您可以带一位朋友。/ 可以申请提高额度。/ 您符合升级条件。
  联系客服即可免费换新。/ 客服全天在线。/ 打电话就能取消扣费。/ 需要主管审批。/ 所有手机都能用。/ 续航一整天。/ 有红色和蓝色。/ 孩子也可以用。/ 这是销量最好的一款。
  订单已发货。/ 包裹在中转站。/ 明天就能到。/ 周日不营业。/ 房费含早餐。/ 目前有现货。/ 公司由两兄弟创办。/ 她曾在上海求学。/ 销量大幅增长。/ 这座桥毁于战火。
  数据都经过加密。/ 没休完的假可以折现。/ 利息按天计算。/ 价格含税。/ 押金可以退。/ 马上就要涨价了。/ 请自备毛巾。/ 请注意电梯正在维修。/ 记得让主管签字。/ 放心，全程都有保险。
