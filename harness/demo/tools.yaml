# The demo's tools. The agent cases of the golden dataset are built from this file too.
# `results` is keyed by a pattern for the first required argument. Calls in one conversation get
# the listed results in order, and the last one repeats.

get_weather:
  description: The weather in a city right now.
  parameters:
    type: object
    properties:
      city: {type: string}
    required: [city]
  results:
    Lisbon|里斯本: [{temperature_c: 23, sky: clear}]
    Oslo|奥斯陆: [{temperature_c: 7, sky: overcast}]
    Chengdu|成都: [{temperature_c: 18, sky: drizzle}]
    Hangzhou|杭州: [{temperature_c: 26, sky: cloudy}]
    Nairobi|内罗毕: [{temperature_c: 21, sky: clear}]
    Toronto|多伦多: [{temperature_c: 12, sky: rain}]
    Singapore|新加坡: [{temperature_c: 31, sky: thunderstorm}]
    Qingdao|青岛: [{temperature_c: 14, sky: fog}]

get_order:
  description: The state and tracking number of an order.
  parameters:
    type: object
    properties:
      order_id: {type: string, description: Such as SO-10000.}
    required: [order_id]
  results:
    SO-48213: [{state: shipped, tracking_number: TRK7730415}]
    SO-51907: [{state: shipped, tracking_number: TRK2296048}]
    SO-60342: [{state: shipped, tracking_number: TRK5841973}]
    SO-73658: [{state: shipped, tracking_number: TRK9017562}]
    SO-82476: [{state: shipped, tracking_number: TRK3468205}]
    SO-11529: &archived [{error: This order is archived. Use get_archived_order.}]
    SO-13804: *archived
    SO-17265: *archived
    SO-19431: *archived

get_archived_order:
  description: Like get_order, for an order that get_order reports as archived.
  parameters:
    type: object
    properties:
      order_id: {type: string}
    required: [order_id]
  results:
    SO-11529: [{state: delivered, tracking_number: TRK1185329}]
    SO-13804: [{state: delivered, tracking_number: TRK6402791}]
    SO-17265: [{state: delivered, tracking_number: TRK8359140}]
    SO-19431: [{state: delivered, tracking_number: TRK4723686}]

get_stock:
  description: How many units of a product are in stock.
  parameters:
    type: object
    properties:
      sku: {type: string, description: Such as AB-100.}
    required: [sku]
  results:
    KB-204: [{units: 137}]
    MN-771: [{units: 58}]
    CH-318: [{units: 412}]
    LP-925: [{units: 76}]
    DK-560: [&busy {error: The stock service timed out. Try again.}, {units: 249}]
    HS-143: [*busy, {units: 83}]
    WC-687: [*busy, {units: 165}]
    RT-402: [*busy, {units: 94}]

book_room:
  description: Book a meeting room for the next free hour.
  parameters:
    type: object
    properties:
      room: {type: string}
      people: {type: integer}
      projector: {type: boolean}
    required: [room, people, projector]
  results:
    Cedar|雪松: [{booked: true, confirmation: BK5821}]
    Maple|枫叶: [{booked: true, confirmation: BK3094}]
    Willow|柳树: [{booked: true, confirmation: BK7746}]
    Bamboo|翠竹: [{booked: true, confirmation: BK2618}]
    Lotus|荷花: [{booked: true, confirmation: BK9453}]

get_export_status:
  description: Whether an export job has finished.
  parameters:
    type: object
    properties:
      job_id: {type: string, description: Such as EXP-100.}
    required: [job_id]
  results:
    EXP-317: &running [{state: running, hint: Check again.}]
    EXP-482: *running
    EXP-659: *running
    EXP-774: *running
    EXP-128: &soon [{state: running, hint: Check again.}, {state: finished}]
    EXP-236: *soon
    EXP-591: *soon
    EXP-843: *soon
