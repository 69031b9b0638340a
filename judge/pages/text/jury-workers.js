export const en = {
  workers: 'Workers',
  worker: 'Worker',
  thisServer: 'This server',
  judgedOn: 'Judged on',
  broker: 'Broker',
  noBroker: 'This server has no broker now, and does all the judging itself.',
  noWorkerYet: 'No worker has joined. On each machine, run “judge worker” for this broker. '
    + 'A server started with --workers prints the whole command.',
  workersMayBeStale: 'Until the broker is back, this list may be out of date.',
  takingJobs: 'Taking jobs',
  findWorker: 'Find a worker',
  workersFound: 'Workers that match the search: {count} of {total}.',
  showWorkers: 'Show the workers',
  busySlots: 'Busy slots',
  noSlots: 'No worker is taking jobs',
  someWithoutSandbox: 'At least one machine runs programs without a sandbox.',
  notTakenYet: 'Not taken yet',
  workerSpeed: 'Speed',
  speedUsual: 'Usual',
  speedSlower: '{percent}% more time',
  speedFaster: '{percent}% less time',
  workerLanguages: 'Languages',
  languageSeparator: ', ',
  workerState_ready: 'Ready',
  workerState_fetching: 'Fetching tests',
  workerState_withdrawn: 'Withdrawn',
  workerState_finishing: 'Shutting down',
  workerState_incompatible: 'Wrong version',
  workerState_gone: 'Gone',
  workerMode_drained: 'Drained',
  workerMode_disabled: 'Disabled',

  // Actions
  setMode_drained: 'Drain',
  setMode_disabled: 'Disable',
  setMode_active: 'Enable',
  modeHelp_drained: 'It finishes the jobs that it has, and takes no more.',
  modeHelp_disabled:
    'It takes no more jobs. Those that it has are thrown away, and others judge them.',
  modeHelp_active: 'It takes jobs again.',
  confirmDisable: '{worker} will take no more jobs, and others will judge those that it has. '
    + 'Its earlier verdicts stand until you rejudge its work.',
  rejudgeItsWork: 'Rejudge its work',
  rejudgeItsWorkHelp: 'Each submission whose present verdict it gave is judged again. '
    + 'You see what would change before it counts.',
  confirmRejudgeOnItself: '{worker} is still enabled, so it may judge these submissions again '
    + 'itself. To have others judge them, drain it first.',

  // Who is waiting
  waitingJobs: 'Waiting to be judged',
  job: 'Job',
  waited: 'Waited',
  nobodyWaits: 'Nobody is waiting.',
  firstWaiting: 'These are the first {count} of {total}, by longest wait, with rejudges last.',
  jobsAtBroker: 'Jobs that were sent to the broker, and that no worker has taken yet: {count}.',
  noWorkerForIt: 'No worker can take it',

  // Warnings
  workerWarnings: 'Warnings',
  workerWarningCount: 'Warnings about workers: {count}.',
  warning_slow: '{worker} takes {percent}% more time than usual for the same work, so its time '
    + 'limits are harder to meet. Drain it, and rejudge its work.',
  warning_fast: '{worker} takes {percent}% less time than usual for the same work, so its time '
    + 'limits are easier to meet. Drain it, and rejudge its work.',
  warning_compiler: '{worker} has “{found}” for {language}, and the usual version is “{usual}”. '
    + 'Install the same version, or drain it.',
  warning_settings: '{worker} has other settings for {language} than the server has, so it gets no '
    + 'jobs in it. Give it the server’s languages.yaml, and start it again.',
  warning_release: '{worker} has judge {found}, and this server has {usual}, so it gets no jobs. '
    + 'Install the same version on both.',
  warning_sandbox: '{worker} has no sandbox, so a submission there can read every test. '
    + 'Start it without --sandbox none.',
  warning_no_worker: 'No worker is taking jobs, so submissions wait. Start one, or enable one.',
  warning_no_language: 'No worker takes {language}, so whatever needs it waits. '
    + 'Install it on one of them, with the server’s languages.yaml if there is one.',
  warning_fault: '{worker}: {found}',
  warning_problem: '{worker} cannot use one of the problems: {found}',
  warning_broker: 'The server cannot use the broker ({found}), so workers get no jobs. '
    + 'Check that it runs, and the network.',
};

/** @type {typeof en} */
export const zh = {
  workers: '评测机',
  worker: '评测机',
  thisServer: '本服务器',
  judgedOn: '评测机',
  broker: '消息服务器',
  noBroker: '本服务器目前没有使用消息服务器，所有评测都在本机进行。',
  noWorkerYet: '还没有评测机加入。请在每台机器上运行“judge worker”连接此消息服务器。'
    + '用 --workers 启动的服务器会显示完整的命令。',
  workersMayBeStale: '消息服务器恢复之前，此列表可能不是最新的。',
  takingJobs: '可接任务',
  findWorker: '查找评测机',
  workersFound: '共 {total} 台评测机，其中 {count} 台符合搜索条件。',
  showWorkers: '查看评测机',
  busySlots: '忙碌线程',
  noSlots: '没有可用的评测机',
  someWithoutSandbox: '至少有一台机器在没有沙箱的情况下运行程序。',
  notTakenYet: '尚未领取',
  workerSpeed: '速度',
  speedUsual: '与基准相同',
  speedSlower: '用时多 {percent}%',
  speedFaster: '用时少 {percent}%',
  workerLanguages: '语言',
  languageSeparator: '、',
  workerState_ready: '就绪',
  workerState_fetching: '正在获取题目',
  workerState_withdrawn: '因故障暂停',
  workerState_finishing: '正在退出',
  workerState_incompatible: '版本不兼容',
  workerState_gone: '已离线',
  workerMode_drained: '已停止分配',
  workerMode_disabled: '已禁用',

  // Actions
  setMode_drained: '停止分配',
  setMode_disabled: '禁用',
  setMode_active: '启用',
  modeHelp_drained: '完成手头的任务，不再接新任务。',
  modeHelp_disabled: '不再接新任务，手头的任务也作废，改由其他评测机评测。',
  modeHelp_active: '重新开始接任务。',
  confirmDisable: '{worker} 将不再接新任务，手头的任务改由其他评测机评测。它此前给出的结果在重测之前仍然有效。',
  rejudgeItsWork: '重测其结果',
  rejudgeItsWorkHelp: '重测当前结果由它给出的所有提交。生效前可以预览变化。',
  confirmRejudgeOnItself: '{worker} 仍处于启用状态，这些提交可能还是由它评测。如需交给其他评测机，请先对它停止分配。',

  // Who is waiting
  waitingJobs: '等待评测的任务',
  job: '任务',
  waited: '已等待',
  nobodyWaits: '没有任务在等待。',
  firstWaiting: '共 {total} 个，这里只列出前 {count} 个：等待最久的在前，重测在最后。',
  jobsAtBroker: '有 {count} 个任务已发往消息服务器，尚未被评测机领取。',
  noWorkerForIt: '没有评测机可接',

  // Warnings
  workerWarnings: '警告',
  workerWarningCount: '共有 {count} 条评测机警告。',
  warning_slow: '{worker} 完成同样的工作比基准多用 {percent}% 的时间，程序在它上面更容易超时。请对它停止分配，并重测其结果。',
  warning_fast: '{worker} 完成同样的工作比基准少用 {percent}% 的时间，程序在它上面更不易超时。请对它停止分配，并重测其结果。',
  warning_compiler: '{worker} 的 {language} 版本是“{found}”，而最常见的版本是“{usual}”。请安装相同的版本，或对它停止分配。',
  warning_settings: '{worker} 的 {language} 设置与服务器不同，因此分不到该语言的任务。请把服务器的 languages.yaml 复制给它，再重新启动它。',
  warning_release: '{worker} 的 judge 版本是 {found}，而本服务器是 {usual}，因此它分不到任务。请安装相同的版本。',
  warning_sandbox: '{worker} 没有沙箱，在它上面运行的提交可以读取所有测试数据。请去掉 --sandbox none 后重新启动它。',
  warning_no_worker: '没有评测机在接任务，提交只能等待。请启动或启用一台评测机。',
  warning_no_language: '没有评测机支持 {language}，需要它的任务只能等待。请在一台评测机上安装它；服务器如有 languages.yaml，请一并复制。',
  warning_fault: '{worker}：{found}',
  warning_problem: '{worker} 无法使用其中一道题目：{found}',
  warning_broker: '无法使用消息服务器（{found}），评测机收不到任务。请检查它是否在运行，以及网络是否正常。',
};
