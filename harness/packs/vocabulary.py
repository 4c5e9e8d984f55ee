"""Names to fill pictures with. In a list that answers choose from, no name contains another."""

from harness.packs.author import Words


def pairs(text: str) -> tuple[Words, ...]:
    """From "Tea=茶, Rice=米"."""
    entries = (entry.strip().partition("=") for entry in text.split(","))
    return tuple((english, chinese) for english, _, chinese in entries)


COMPANIES = pairs(
    """Alder & Finch Ltd=青杉商贸有限公司, Brightwater Supplies=明川办公用品有限公司,
    Kestrel Trading Co.=远隼贸易有限公司, Larkfield Systems=云雀科技有限公司,
    Oakhurst Studio=橡岭设计工作室, Pinegate Services=松门企业服务有限公司,
    Redfern Works=赤蕨实业有限公司, Tidewell Partners=潮安咨询有限公司"""
)
STREETS = pairs(
    """14 Mill Lane=新华路14号, 220 Harbour Road=滨江大道220号, 8 Orchard Street=桃园街8号,
    61 Station Avenue=站前路61号, 305 Canal Way=运河东路305号, 47 Garden Square=花园巷47号"""
)
CITIES = pairs(
    """Nanjing=南京, Hangzhou=杭州, Chengdu=成都, Wuhan=武汉, Qingdao=青岛, Xiamen=厦门,
    Tianjin=天津, Kunming=昆明"""
)
TOWNS = pairs(
    """Bristol=布里斯托尔, Leeds=利兹, Oxford=牛津, Glasgow=格拉斯哥, Cambridge=剑桥,
    Liverpool=利物浦, Manchester=曼彻斯特, Edinburgh=爱丁堡"""
)
SUPPLIES = pairs(
    """Office chair=办公椅, Desk lamp=台灯, Monitor stand=显示器支架, Wireless keyboard=无线键盘,
    Toner cartridge=硒鼓, Whiteboard=白板, Filing cabinet=文件柜, Webcam=摄像头, Router=路由器"""
)
CAFES = pairs(
    """The Copper Kettle=铜壶小馆, Juniper Cafe=青禾食堂, Corner Pantry=街角便当,
    Little Fig Deli=无花果轻食, Ferry Road Kitchen=渡口厨房"""
)
DISHES = pairs(
    """Tomato soup=番茄汤, Beef noodles=牛肉面, Green salad=蔬菜沙拉, Lemon tea=柠檬茶,
    Fried rice=扬州炒饭, Dumplings=水饺, Latte=拿铁, Cheesecake=芝士蛋糕, Spring rolls=春卷"""
)
PAYMENTS = pairs("Cash=现金, Visa=银行卡, Voucher=代金券, Alipay=支付宝")
CURRENCIES = pairs("Euro=欧元, US dollar=美元, Pound sterling=英镑, Swiss franc=瑞士法郎")
COLOURS = pairs("Red=红色, Blue=蓝色, Green=绿色, Yellow=黄色, Purple=紫色")
PAINTS = dict(zip(COLOURS, ("#d62f2f", "#2563d9", "#259b48", "#f4d021", "#8338c9"), strict=True))
GOODS = pairs(
    """Laptops=笔记本, Tablets=平板, Cameras=相机, Printers=打印机, Speakers=音箱,
    Headphones=耳机, Routers=路由器, Keyboards=键盘"""
)
TEAMS = pairs(
    "Finance=财务, Marketing=市场, Legal=法务, Engineering=研发, Logistics=物流, Purchasing=采购"
)
TALKS = pairs(
    """Robotics=机器人, Security=安全, Databases=数据库, Design=设计, Testing=测试, Hiring=招聘,
    Networking=网络, Privacy=隐私, Compilers=编译器, Graphics=图形学, Payments=支付,
    Storage=存储, Gaming=游戏, Mapping=地图, Biology=生物, Energy=能源"""
)
WEEKDAYS = pairs("Monday=周一, Tuesday=周二, Wednesday=周三, Thursday=周四, Friday=周五")

SYNONYMS = {
    "Red": ("红",),
    "Blue": ("蓝",),
    "Green": ("绿",),
    "Yellow": ("黄",),
    "Purple": ("紫", "violet"),
    "Visa": (r"\b(?:bank|credit|debit) card", "信用卡"),
    "Voucher": ("coupon", "券"),
    "Euro": (r"\bEUR\b",),
    "US dollar": (r"\bUSD\b", "dollar", "美金"),
    "Pound sterling": (r"\bGBP\b", "pound", "sterling"),
    "Swiss franc": (r"\bCHF\b", "franc", "法郎"),
    "Laptops": ("notebook",),
    "Speakers": ("扬声器", "音响"),
    "Headphones": ("earphone", "headset"),
    "Engineering": ("R&D", "工程"),
    "Marketing": ("营销",),
    "Legal": ("法律",),
    "Purchasing": ("procurement",),
}
"""Patterns for other usual names, by the English one."""
