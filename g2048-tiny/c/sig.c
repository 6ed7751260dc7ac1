b[17],*p,*q,n=2,c,i;main(a,s){for(;n?c=a=0,p=b+(s*=85)%17u,p>b>*p?n--
,*p=s<0?2:4:1:a?~(c=getchar()):!puts("Game over");)for(i=272;--i;p=q)
q=b+(i<<i/68*2)%17,i%17%4**q&&*p==i/17%4%3%2**q?a=c-"awds"[i/68]?:(*p
+=*q,*q=0,n=1):0,n|i>16||dprintf(1,"%d%c",*q,i%4-1?9:10);exit(0);}
