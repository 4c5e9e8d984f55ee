- question: What are the mileage and fuel rules for each rental class?
  golden: |
    | Class | Mileage | Fuel |
    |---|---|---|
    | Compact | {1 Unlimited} | {2 Return full} |
    | Van | {3 200 km a day} | {4 Included} |

    {5? The compact is better for long trips}, {6? and it is easier to park}.
  answers:
    - |
      {3 The van is capped at 200 km daily // ! The van is capped at 200 km per rental}, but {4 we pay for its fuel // ! you pay for its fuel}. {1 Drive the compact as far as you like} and {2 top up the tank before handing it back // ~ mind the fuel policy}.
    - |
      - Van: {4 fuel in the price}; {3 200 km/day}
      - Compact: {2 bring it back with a full tank // ! bring it back empty}; {1 no distance cap}

      {+ Bring your licence. // ! A €40 cleaning fee applies to both.}
    - |
      {1 ! The compact allows 200 km a day} and {2 must come back full}. {3 ! The van has no distance limit}, and {4 its fuel is covered}.
- question: Who won the medals in the 400 metres?
  golden: |
    {1 Ada Mensah took gold}, {2 Lotte Visser silver} and {3 Rin Takeda bronze}. {4? Mensah's time was 50.12 seconds}, {5? a personal best}. {6? The race was close until the final bend.}
  answers:
    - |
      | Place | Athlete |
      |---|---|
      | 1st | {1 A. Mensah // ! C. Duarte} |
      | 2nd | {2 L. Visser} |
      | 3rd | {3 R. Takeda // ~ Not confirmed} |
      {+ | 4th | J. Moreau |}
    - |
      - {3 Rin Takeda finished third // ! Rin Takeda just missed the podium}
      - {2 Lotte Visser was runner-up}
      - {1 Ada Mensah won}{4 , in 50.12 // -}

      {+ Congratulations to all three. // !1 Visser is the new champion.}
    - |
      Behind {1 winner Ada Mensah}, {3 ! Rin Takeda came second} and {2 ! Lotte Visser third}.
- question: When is the deposit due?
  golden: |
    {1 The deposit is due on 1 March.}
  answers:
    - |
      | Payment | Due |
      |---|---|
      | Deposit | {1 Mar 1 // ! May 1 // ~ Early on} |
      {+ | Second instalment | Apr 15 |}
      {+ | Balance | Jun 30 |}
    - |
      Your schedule:
      {+ - June 30th: final balance}
      {+ - April 15th: second instalment}
      - {1 March 1st: deposit // ! March 1st: deposit refunded}
    - |
      {1 ! Pay the first instalment on 1 March and the deposit on 15 April.} {+ The balance follows on 30 June.}
- question: How do the two phones compare on camera, charging and water resistance?
  golden: |
    - Camera: {1 the Nova has 50 MP, the Pico 12 MP}.
    - Charging: {2 only the Pico charges wirelessly}.
    - Water: {3 both are water-resistant}.

    {4? Keen photographers will prefer the Nova.}
  answers:
    - |
      | Phone | Pico | Nova |
      |---|---|---|
      | Water-resistant | {3 Yes | Yes // ! No | Yes} |
      | Wireless charging | {2 Yes | No // ! Yes | Yes} |
      | Megapixels | {1 12 | 50 // ! 50 | 12} |
      {+ | Screen | 5.8" | 6.6" |}
    - |
      {3 Either will survive a splash. // ! Neither will survive a splash.} {2 The Nova needs a cable, whereas the Pico can charge without one. // ~ They charge differently.} {1 The Nova's 50-megapixel camera outdoes the Pico's 12.} {+ Try both in store. // !2 Just drop the Nova on a charging pad at night.}
    - |
      {1 The Nova shoots at 50 MP against the Pico's 12}, and {2 ! it's the only one with wireless charging}. {3 Each resists water.}
- question: What are the income tax bands in Valdoria?
  golden: |
    | Income | Rate |
    |---|---|
    | Up to 15,000 | {1 0%} |
    | 15,001 to 60,000 | {2 20%} |
    | Above 60,000 | {3 35%} |

    {4? Most workers fall in the middle band.}
  answers:
    - |
      {1 Your first 15k is tax-free. // ! Your first 25k is tax-free.} {2 From there to 60k you pay a fifth // ! From there to 60k you pay a quarter}, and {3 anything beyond is taxed at 35% // ~ anything beyond is taxed more}. {+ An adviser can check your case. // !1 Even someone on 10k owes a little.}
    - |
      - {3 35%: over 60K // ! 35%: under 60K}
      - {2 20%: 15K-60K}
      - {1 Nil: 0-15K // -}
    - |
      {1 Nothing is due up to 15K}; {2 ! 35% applies between 15K and 60K}, and {3 ! 20% above that}.
- question: What does the line chart show for the two apps' users?
  golden: |
    {1 Chirp started higher but fell from 80,000 to 50,000 users}, while {2 Loop grew from 20,000 to 90,000}. {3 Loop overtook Chirp in August.} {4? The chart covers one year}, {5? with a point for each month}.
  answers:
    - |
      | App | Start | End |
      |---|---|---|
      | Loop | {2 20K | 90K // ! 90K | 20K} |
      | Chirp | {1 80K | 50K} |

      {3 August is when Loop moved in front. // ! April is when Loop moved in front. // -}
    - |
      - {2 Loop: up, 20k to 90k // ~ Loop: changed a lot}
      - {1 Chirp: down, 80k to 50k}
      - {3 Chirp dropped behind Loop in August // ! Loop dropped behind Chirp in August}

      {+ Loop ends 40k ahead. // !3 Chirp holds its lead to the end.}
    - |
      - {1 ! Chirp climbed from 20K to 90K}
      - {2 ! Loop slid from 80K to 50K}
      - {3 ! Chirp went ahead in August}
- question: Which dessert is vegan?
  golden: |
    {1 The mango sorbet.}
  answers:
    - |
      | Dessert | Vegan? |
      |---|---|
      {+ | Cheesecake | No |}
      | Mango sorbet | {1 Yes // ! No // ~ Ask staff} |
      {+ | Brownie | No |}
    - |
      {+ The cheesecake has dairy and the brownie has egg.} {1 The mango sorbet is entirely plant-based. // ! The mango sorbet is made with cream.} {+ Enjoy your meal! // !1 Sadly that leaves nothing for vegans.}
    - |
      - Brownie: vegan
      - {1 ! Mango sorbet: contains egg}
      {+ - Cheesecake: contains dairy}
- question: What changed for each line in my amended order?
  golden: |
    - {1 Oak shelves: quantity raised from 4 to 6.}
    - {2 Wall brackets: removed.}
    - {3 Paint: colour changed from grey to white.}

    {4? The changes were saved at 10:42 today.}
  answers:
    - |
      | Line | Before | After |
      |---|---|---|
      | Paint | {3 Grey | White // ! White | Grey} |
      | Shelves | {1 x4 | x6 // ! x6 | x4} |
      | Brackets | {2 On order | Deleted} |
    - |
      {2 The brackets are off the order // ! The brackets are new on the order}, {3 you're getting white paint instead of grey // ~ the paint was amended}, and {1 two more oak shelves bring you to six}. {+ Let me know if that looks wrong. // ! There's a £10 amendment charge.}
    - |
      {2 ! You now have six brackets rather than four}, {1 ! the shelves have been dropped}, and {3 the paint is white instead of grey}.
- question: How long is the notice period at each length of service?
  golden: |
    {1 During probation the notice period is one week.} {2 After probation it is one month}, and {3 after five years of service it is three months}. {4? Notice gives the team time for a handover.}
  answers:
    - |
      | Service | Notice |
      |---|---|
      | 5+ yrs | {3 3 mo // ! 3 wks} |
      | Past probation, under 5 yrs | {2 1 mo} |
      | On probation | {1 7 days // ! None} |
    - |
      - {1 A week while you're still on probation}
      - {2 A month once you've passed it // ~ Longer once you've passed it}
      - {3 Three months when you've been here five years // ! Three months when you've been here two years}

      {+ HR can confirm your start date. // !1 New starters can walk away the same day.}
    - |
      - {1 ! Probation: 1 month}
      - {2 ! Confirmed staff: 1 week}
      - {3 Five years and up: 3 months}
- question: How often is each system backed up and how long are backups kept?
  golden: |
    | System | Frequency | Kept for |
    |---|---|---|
    | Database | {1 Hourly} | {2 7 days} |
    | File server | {3 Nightly} | {4 90 days} |
    | Email | {5 Weekly} | {6 1 year} |

    {7? The database changes most often.}
  answers:
    - |
      {5,6 Mail is copied once a week and held for 12 months. // !5 Mail is copied once a month and held for 12 months.} {3,4 Files are saved every night, with 90 days of history. // ~4 Files are saved every night.} {1,2 The DB gets a snapshot each hour, retained for a week.} {+ IT handles restores. // !2 Last month's database snapshot is there if you need it.}
    - |
      - File server: {3 every night}, {4 90d retention // ! 9d retention}
      - Email: {5 every 7 days}, {6 365d retention // ! kept forever}
      - Database: {1 every 60 min}, {2 7d retention}
    - |
      {1 The database's hourly backups} {2 ! last a year}, {3,4 the file server's nightly ones 90 days}, and {5 email's weekly ones} {6 ! seven days}.
- question: How much does it cost to park for three hours?
  golden: |
    {1 Three hours costs £4.50.}
  answers:
    - |
      | Stay | Charge |
      |---|---|
      {+ | 1 hr | £1.80 |}
      {+ | 2 hrs | £3.20 |}
      | 3 hrs | {1 £4.50 // ! £5.40} |
      {+ | All day | £9 |}
    - |
      The sign lists {+ £9 for the day, £1.80 for an hour and} {1 four pounds fifty for three hours // ! four pounds fifty per hour // ~ a mid-range price for three hours}. {+ Keep your ticket. // ! There's also a £2 exit fee.}
    - |
      {+ - One hour: £1.80}
      - Two hours: £4.50
      - {1 ! Three hours: £9}
- question: Which bands play on which stage on Friday?
  golden: |
    - Main Stage: {1 The Paper Kites Club at 9 pm}
    - Forest Stage: {2 Neon Harbour at 7:30 pm}
    - The Tent: {3 DJ Marlo at 11 pm}

    {4? The stages are a five-minute walk apart.}
  answers:
    - |
      {2 Neon Harbour kick things off on the Forest Stage at 19:30. // ! Neon Harbour kick things off on the Lake Stage at 19:30.} {1 The Paper Kites Club take the Main Stage at nine}, and {3 DJ Marlo is in the Tent an hour before midnight // ! DJ Marlo is in the Tent an hour after midnight // ~ DJ Marlo plays later}.
    - |
      | Time | Act | Where |
      |---|---|---|
      | {2 19:30 | Neon Harbour | Forest} |
      | {1 21:00 | The Paper Kites Club | Main // ! 22:00 | The Paper Kites Club | Main} |
      | {3 23:00 | DJ Marlo | Tent} |

      {+ Times may shift slightly. // ! Your ticket also gets you backstage.}
    - |
      Catch {2 ! Neon Harbour on the Main Stage at 21:00}, {1 ! The Paper Kites Club on the Forest Stage at 19:30} and {3 DJ Marlo in the Tent at 23:00}.
