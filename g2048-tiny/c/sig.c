b[17],*p,*q,n=2,i;main(a,s){for(;i--||(i=271,n?*b=a=1,p=b+(s*=i)%
17u,*p=*p?:s<n--?2:4:a?puts("Game over")*0:read(0,b,1));p=q)q=b+(
i<<i/68*2)%17,i%17%4**q&&*p==i/17%4%3%2**q&&(a=*b=="awds"[i/68])?
*p+=*q,*q=0,n=1:n|i>15||dprintf(1,"%d%c",*p,i%4?9:10);exit(0);}
